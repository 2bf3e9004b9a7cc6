package place

import (
	"cmp"
	"slices"
	"strings"

	"blockfall/game"
)

// MostMoves is the most moves, and the most fixed pieces, that a level may have.
const MostMoves = 80

// The letters of a board's picture, besides the dot and those of game.Kind.
const (
	outsideLetter   = '-'
	gemLetter       = 'G'
	stoneLetter     = 'R' // for rock
	iceLetter       = 'F' // for frozen
	crackedLetter   = 'C'
	frozenGemLetter = 'D'

	fillingLetters = "IOTSZJLXGRFCD"
	mostWaves      = 9
)

// Level is a board with a goal. It is played by the rules of the 8×8 puzzle.
type Level struct {
	Board []string `json:"board"` // its rows, from the top

	// Pieces come first, three at a time. Then, if there are Shapes, the Seed deals sets of those.
	Pieces   []Piece  `json:"pieces,omitempty"`
	Shapes   []Family `json:"shapes,omitempty"`
	Seed     uint64   `json:"seed,string,omitzero"`
	GemEvery int      `json:"gem_every,omitzero"` // one in so many dealt pieces holds a gem
	Moves    int      `json:"moves,omitzero"`     // the limit; with no Shapes, the pieces are one too

	// Waves is a picture like Board, in which a digit says which wave fills that cell with the letter WaveOf.
	Waves     []string `json:"waves,omitempty"`
	WaveOf    string   `json:"wave_of,omitempty"`
	WaveEvery int      `json:"wave_every,omitzero"`
	// FloodEvery is after how many moves the water takes each row, from the lowest.
	FloodEvery int `json:"flood_every,omitzero"`

	Goal  Goal    `json:"goal"`
	Stars [2]Goal `json:"stars"` // what the second star and the third ask for as well
}

// IsFixed reports whether all of the level's pieces are known from the start.
func (l *Level) IsFixed() bool { return len(l.Shapes) == 0 }

// Limit returns how many moves may be made.
func (l *Level) Limit() int {
	if l.IsFixed() {
		return min(cmp.Or(l.Moves, MostMoves), len(l.Pieces))
	}
	return l.Moves
}

// Asks reports whether the goal or a star has a term.
func (l *Level) Asks(t Term) bool { return l.Goal[t]+l.Stars[0][t]+l.Stars[1][t] > 0 }

// Holds returns how many gems or blocks of ice the level has in all, or 0 if more keep coming.
func (l *Level) Holds(t Term) int {
	letters := map[Term]string{Gems: "GD", Ice: "FCD"}[t]
	gemsCome := l.GemEvery > 0 || slices.ContainsFunc(l.Pieces, func(p Piece) bool { return p.Gems != 0 })
	if t == Gems && gemsCome || strings.ContainsAny(l.WaveOf, letters) {
		return 0
	}
	return cellsWith(l.Board, letters).count()
}

func cellsWith(rows []string, letters string) (c cells) {
	for i, row := range rows {
		for x, letter := range row {
			if strings.ContainsRune(letters, letter) {
				c = c.or(cellAt(game.Point{X: x, Y: len(rows) - 1 - i}))
			}
		}
	}
	return c
}

func colorOf(letter byte) game.Kind {
	if kind, isPiece := game.PieceOf(rune(letter)); isPiece {
		return kind
	}
	return game.Garbage
}

// stage is a level in the form that play needs. A nil one is an endless game.
type stage struct {
	Level
	size  game.Point
	floor cells
	limit int
	forms []form
	waves []cells
	wants [MostStars][]Want
}

// Start begins a level that has passed Check.
func (l *Level) Start() Game {
	s := &stage{Level: *l, size: game.Point{X: len(l.Board[0]), Y: len(l.Board)}, limit: l.Limit(), forms: formsOf(l.Shapes)}
	s.floor = box(s.size).andNot(cellsWith(l.Board, string(outsideLetter)))
	for n := range mostWaves {
		if wave := cellsWith(l.Waves, string(rune('1'+n))); !wave.empty() {
			s.waves = append(s.waves, wave)
		}
	}
	g := Game{position: position{field: fieldOn(s.floor), rules: Rules{Eight: true}, stage: s, rand: game.NewRand(l.Seed, 0)}}
	for _, letter := range []byte(fillingLetters) {
		filled := cellsWith(l.Board, string(letter))
		g.put(filled, letter)
		g.paint(filled, colorOf(letter))
	}
	g.idle = g.taken.fullLines()
	if l.Asks(Picture) {
		g.picture = cellsWith(l.Board, pictureLetters)
	}
	for star, goal := range [...]Goal{l.Goal, l.Stars[0], l.Stars[1]} {
		for t := range TermCount {
			switch {
			case goal[t] > 0 && t == Picture:
				s.wants[star] = append(s.wants[star], Want{t, g.picture.count()})
			case goal[t] > 0:
				s.wants[star] = append(s.wants[star], Want{t, goal[t]})
			}
		}
	}
	g.deal()
	if g.stuck() {
		g.phase = game.Over
	}
	return g
}

// pictureLetters are the blocks that make a picture. Grey ones are its background.
const pictureLetters = "IOTSZJL"

// Level returns the game's level, which must not be changed, or nil if it is endless.
func (g *Game) Level() *Level {
	if g.stage == nil {
		return nil
	}
	return &g.stage.Level
}

// piece returns a fixed piece by its number from 0. Neighbours differ in colour.
func (s *stage) piece(n int) Piece {
	p := s.Pieces[n]
	p.Color = game.I + game.Kind(3*n%game.PieceKinds)
	return p
}

// Coming returns the fixed pieces that follow those in the tray.
func (g *Game) Coming() (pieces []Piece) {
	for n := (g.stats.Moves/Slots + 1) * Slots; g.stage != nil && n < len(g.stage.Pieces); n++ {
		pieces = append(pieces, g.stage.piece(n))
	}
	return pieces
}

// flooded returns how many rows are under water after so many moves.
func (s *stage) flooded(moves int) int {
	if s == nil || s.FloodEvery == 0 {
		return 0
	}
	return min(moves/s.FloodEvery, s.size.Y)
}

// floodAfter returns the row that the water takes after a move, by its number from 1.
func (s *stage) floodAfter(move int) (row int, floods bool) {
	row = s.flooded(move - 1)
	return row, s.flooded(move) > row
}

func (s *stage) waveAfter(move int) cells {
	if s == nil || len(s.waves) == 0 || move%s.WaveEvery != 0 || move/s.WaveEvery > len(s.waves) {
		return cells{}
	}
	return s.waves[move/s.WaveEvery-1]
}

func (s *stage) nextWave(moves int) cells {
	if s.WaveEvery == 0 {
		return cells{}
	}
	return s.waveAfter(moves - moves%s.WaveEvery + s.WaveEvery)
}

// ThreatIn returns in how many moves a wave or the water comes next, or 0 if none will.
func (g *Game) ThreatIn() int {
	for n := g.stats.Moves + 1; g.stage != nil && n < g.stage.limit; n++ {
		if _, floods := g.stage.floodAfter(n); floods || !g.stage.waveAfter(n).empty() {
			return n - g.stats.Moves
		}
	}
	return 0
}
