package fall

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"blockfall/game"
)

// playedGame is a game that people played under League rules, with what each placement earned.
type playedGame struct {
	Game       string
	Placements []playedPiece
}

type playedPiece struct {
	Piece, Spin          string
	Cells                [][2]int
	Garbage              []int
	Rotation, Attack, Ms int
}

func (p *playedPiece) piece() Piece {
	kind, _ := game.PieceOf(rune(p.Piece[0]))
	piece := Piece{Kind: kind, Rotation: Rotation(p.Rotation)}
	lowest := game.Point{X: game.Width, Y: game.Height}
	for _, cell := range p.Cells {
		lowest = game.Point{X: min(lowest.X, cell[0]), Y: min(lowest.Y, cell[1])}
	}
	piece.At = lowest.Sub(piece.Corner())
	return piece
}

// The games are other people's, so they are not in this repository.
func TestLeagueGivesTheAttackAndTheSpinsOfPeoplesGames(t *testing.T) {
	folder := cmp.Or(os.Getenv("BLOCKFALL_REPLAYS"), "../../../shared/data/replays")
	paths, _ := filepath.Glob(filepath.Join(folder, "*-v19-league.answers.jsonl"))
	if len(paths) == 0 {
		t.Skip("BLOCKFALL_REPLAYS names no folder of replays")
	}
	games, pieces := 0, 0
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		for lines := json.NewDecoder(file); lines.More(); games++ {
			var played playedGame
			if err := lines.Decode(&played); err != nil {
				t.Fatal(err)
			}
			checkPlayed(t, &played)
			pieces += len(played.Placements)
		}
	}
	t.Logf("%d games, %d pieces", games, pieces)
}

func checkPlayed(t *testing.T, played *playedGame) {
	t.Helper()
	rules := League()
	rules.GrowAfter = 3 * game.Minute
	g := New(Setup{Rules: rules})
	for i, p := range played.Placements {
		// Only a turn can leave a piece stuck, so taking each for turned changes no spin but a T's.
		g.falling = falling{Piece: p.piece(), lastTurn: plainTurn}
		g.stats.Time = game.Millis(p.Ms)
		spin := Spin(slices.Index([]string{"none", "mini", "full"}, p.Spin))
		if g.falling.Kind != game.T && g.spin() != spin {
			t.Errorf("%s, piece %d: got spin %d, want %s", played.Game, i+1, g.spin(), p.Spin)
		}
		c := g.fix(spin)
		g.score(&c)
		g.count(&c)
		if c.Attack != p.Attack {
			t.Errorf("%s, piece %d at %d ms: got attack %d, want %d", played.Game, i+1, p.Ms, c.Attack, p.Attack)
		}
		for _, hole := range p.Garbage {
			g.board.Raise(hole)
		}
	}
}
