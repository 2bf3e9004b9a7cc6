package journey

import (
	"slices"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival"
	"blockfall/internal/learn/planner"
	"blockfall/internal/record/challenge"
)

// dealFalling deals a day's game on the falling road. It deals again until it has an answer that earns three stars.
func dealFalling(d Date) *challenge.Challenge {
	const secondsADay = 24 * 60 * 60
	deal := [...]func(*fallDeal) bool{
		time.Monday: (*fallDeal).mine, time.Tuesday: (*fallDeal).mosaic, time.Wednesday: (*fallDeal).well, time.Thursday: (*fallDeal).tide,
		time.Friday: (*fallDeal).bout, time.Saturday: (*fallDeal).fours, time.Sunday: (*fallDeal).jigsaw,
	}[d.Weekday()]
	for attempt := uint64(0); ; attempt++ {
		f := fallDeal{dice: game.NewRand(uint64(d.Unix()/secondsADay), attempt)}
		f.Start = fall.Setup{Rules: fall.Modern(), Seed: uint64(1 + f.dice.Below(1<<30))}
		if deal(&f) {
			return &f.Challenge
		}
	}
}

// fallDeal is a day's game as it is being dealt. Each kind reports whether it came out well.
type fallDeal struct {
	challenge.Challenge
	dice game.Rand
}

func (f *fallDeal) between(least, most int) int { return least + f.dice.Below(most-least+1) }

// row fills a row but for a gap.
func (f *fallDeal) row(y, gap, width int, kind game.Kind) {
	for x := range game.Width {
		if x < gap || x >= gap+width {
			f.Start.Board.Set(game.Point{X: x, Y: y}, kind)
		}
	}
}

// gemIn makes a gem of one of a row's filled cells.
func (f *fallDeal) gemIn(y int) {
	at := game.Point{X: f.dice.Below(game.Width), Y: y}
	for f.Start.Board.At(at) == game.Empty {
		at.X = (at.X + 1) % game.Width
	}
	f.Start.Board.SetGem(at)
}

// solve finds the answer. One that is very short would make a dull game.
func (f *fallDeal) solve() bool {
	const fewestMoves = 12
	answer, try := (&planner.Planner{Depth: 3, Width: 3, ForStars: true}).Answer(&f.Challenge, 1)
	f.Answer = answer
	return try.Stars(challenge.Unaided) == challenge.MostStars && len(answer) >= fewestMoves
}

// countPieces sets the limit and the stars by the answer's length. A star that has a feat needs nothing more.
func (f *fallDeal) countPieces() bool {
	n := len(f.Answer)
	f.Limits.Pieces = min(2*n+16, challenge.MostPieces)
	for star, spare := range [...]int{7, 1} {
		if f.Level.Feats[star] == (challenge.Feat{}) {
			f.StarLimits[star].Pieces = n + spare
		}
	}
	return n <= challenge.MostPieces/2
}

// mine is gems in rubble, whose gaps wander.
func (f *fallDeal) mine() bool {
	const rows = 9
	gap := f.dice.Below(game.Width - 3)
	for y := range rows {
		if f.dice.Below(2) == 0 {
			gap = f.dice.Below(game.Width - 3)
		}
		f.row(y, gap, f.between(3, 4), game.Garbage)
		if y%2 == 0 {
			f.gemIn(y)
			f.Goal.Gems++
		}
	}
	f.Level.Speed = 2
	return f.solve() && f.countPieces()
}

// mosaic is a creature of two colours, the same on both sides, to clear away.
func (f *fallDeal) mosaic() bool {
	const rows, half = 11, 2
	colours, middle := f.dice.Bag(nil), [...]int{half, game.Width - 1 - half}[f.dice.Below(2)]
	for y := range rows {
		for out := 0; out <= min(half, rows-1-y); out++ {
			kind := [...]game.Kind{colours[0], colours[0], colours[1], game.Garbage}[f.dice.Below(3+min(out, 1))]
			f.Start.Board.Set(game.Point{X: middle - out, Y: y}, kind)
			f.Start.Board.Set(game.Point{X: middle + out, Y: y}, kind)
		}
	}
	f.Goal.Picture, f.Level.Speed, f.Level.Feats[1].NoHold = true, 2, true
	return f.solve() && f.countPieces()
}

// well is narrow and quick, and widens towards the top.
func (f *fallDeal) well() bool {
	const rows = 14
	gap, width, colour := f.between(1, 5), 4, f.dice.Piece()
	for y := range rows {
		if y%5 == 4 {
			gap, width = max(gap-f.dice.Below(2), 0), width+1
		}
		f.row(y, gap, width, [...]game.Kind{colour, game.Garbage}[y%2])
	}
	f.Goal.Lines, f.Level.Speed, f.Level.Feats[1].NoHole = rows+2, 6, true
	return f.solve() && f.countPieces()
}

// tide is rising water, under two banks with gems.
func (f *fallDeal) tide() bool {
	const rows = 6
	gap, width := f.between(2, 5), 3
	for y := range rows {
		f.row(y, gap, width, game.O)
		f.gemIn(y)
		gap, width = max(gap-f.dice.Below(2), 0), width+1
	}
	f.Goal.Survive = 75
	f.Level = challenge.Level{
		Speed: 3, Pace: 1500, Waves: challenge.Waves{Seconds: f.between(5, 6), Rows: 1, Water: true},
		Feats: [2]challenge.Feat{{Gems: rows}, {Below: 9}},
	}
	return f.solve()
}

// skyline builds uneven columns round one that is empty.
func (f *fallDeal) skyline(least, most int) {
	well, height, colour := f.dice.Below(game.Width), f.between(least, most), f.dice.Piece()
	for x := range game.Width {
		if x%2 == 0 {
			height, colour = min(max(height+f.between(-2, 2), least), most), f.dice.Piece()
		}
		for y := 0; y < height && x != well; y++ {
			f.Start.Board.Set(game.Point{X: x, Y: y}, colour)
		}
	}
}

// bout is against one of the lower half of the ladder.
func (f *fallDeal) bout() bool {
	f.skyline(2, 6)
	who := challenge.Rival{Number: rival.Ladder()[f.dice.Below(rival.Count/2)].Number, Seconds: f.between(15, 20), Endures: 12, Tender: true}
	for i := range f.between(3, 5) {
		who.Attacks[i] = uint8(f.between(1, 3))
	}
	f.Goal.Rivals, f.Level.Speed, f.Level.Rivals[0] = 1, 3, who
	f.Level.Feats[0].Fours, f.StarLimits[1].Seconds = 1, 50
	return f.solve()
}

// fours is two of them, from a stack that is half built.
func (f *fallDeal) fours() bool {
	f.skyline(2, 6)
	f.Goal.Fours, f.Level.Speed, f.Level.Feats[1].NoHole = 2, 3, true
	return f.solve() && f.countPieces()
}

// hollowWidth is that of a jigsaw's gap.
const hollowWidth = 6

// jigsaw is a block from which pieces have been lifted. They come back in the order that empties the board.
func (f *fallDeal) jigsaw() bool {
	const rows, pieces = 12, 13
	var block moves.Board
	for x := range block {
		block[x] = 1<<rows - 1
	}
	var lifted []moves.Placement
	left, before := f.dice.Below(game.Width-hollowWidth+1), game.Empty
	for range pieces {
		move, found := f.loosePiece(&block, left, before)
		if !found {
			return false
		}
		block, lifted, before = block.Without(move.Footprint()), append(lifted, move), move.Kind
	}
	slices.Reverse(lifted)
	start := block.WithoutRows(block.FullRows())
	for at := range start.All() {
		f.Start.Board.Set(at, game.I+game.Kind(at.Y%game.PieceKinds))
	}
	f.Goal.Lines = (start.Cells() + 4*pieces) / game.Width
	for i, move := range lifted {
		// Each move is counted on the board as it is after the rows that are full by then.
		full := game.Lines(block.FullRows()).Count()
		block = block.With(move.Footprint())
		move.Y -= int8(full)
		f.Start.Queue[i], f.Answer = move.Kind, append(f.Answer, move)
	}
	f.Level.Feats[1].Perfect = true
	return f.countPieces()
}

// loosePiece returns a piece that can be lifted off the top of a block, within a hollow that starts at a column.
// It is the higher of two, so that the floor stays even, and not of the kind that was lifted before it.
func (f *fallDeal) loosePiece(block *moves.Board, left int, before game.Kind) (highest moves.Placement, found bool) {
	const looks, wanted = 400, 2
	for look, count := 0, 0; look < looks && count < wanted; look++ {
		move := moves.Placement{Kind: f.dice.Piece(), Rotation: fall.Rotation(f.dice.Below(4))}.Cells()
		move.X = int8(f.between(left, left+hollowWidth-move.Width()))
		move.Y = int8(block.Height(int(move.X)) - new(move.Footprint()).Height(int(move.X)))
		if move.Kind == before || move.Y < 0 || !block.Has(move.Footprint()) || new(block.Without(move.Footprint())).AllHoles() > 0 {
			continue
		}
		if !found || move.Y > highest.Y {
			highest, found = move, true
		}
		count++
	}
	return highest, found
}
