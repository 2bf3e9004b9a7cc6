package result

import (
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/learn/coach"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
)

// leadIn is how long before a moment its replay opens.
const leadIn = 3 * game.Second

// goodRun is how many moves without a slip are worth a word.
const goodRun = 10

// praise returns the best thing that can truly be said of a game. Where nothing was good, it is no praise.
func praise(r *coach.Review, presses int, all *words.Words) card {
	w := &all.Praise
	if len(r.Moves) == 0 {
		return card{kind: plainCard, title: w.Start.Title, text: all.Review.NoPieces, picture: emptyPicture}
	}
	// What comes of dropping pieces where they appear is luck.
	earned := r.Lines > 0 && presses > r.Pieces
	if finest := r.Finest(1); earned && len(finest) > 0 {
		m := finest[0]
		why, _ := all.Explain(&m.Verdict, &m.Scene)
		return praiseOf(r, m, words.Topic{Title: all.Feats[string(m.Feat)].Title, About: why}, all)
	}
	best, run, runEnd := bestClear(r.Locks), 0, 0
	for i, length := 0, 0; i < len(r.Moves); i++ {
		length++
		if r.Moves[i].Grade.IsSlip() {
			length = 0
		}
		if length > run {
			run, runEnd = length, i
		}
	}
	at, outcome := best, r.Locks[best].Clear
	var said words.Topic
	var figure int
	rows := outcome.Rows.Count()
	kind := praiseCard
	switch {
	case earned && outcome.Spin == fall.FullSpin && rows > 0:
		said, figure = w.Spin, outcome.Points
	case earned && rows == 4:
		said, figure = w.Four, outcome.Points
	case earned && run >= goodRun:
		said, figure, at = w.Run, run, runEnd
	case rows > 0:
		kind, said, figure = plainCard, w.Lines, r.Lines
	default:
		kind, said, figure, at = plainCard, w.Start, r.Pieces, 0
	}
	fill := strings.NewReplacer("{n}", words.Number(figure)).Replace
	k := praiseOf(r, &r.Moves[at], words.Topic{Title: fill(said.Title), About: fill(said.About)}, all)
	k.kind = kind
	return k
}

func praiseOf(r *coach.Review, m *coach.Move, said words.Topic, all *words.Words) card {
	watch := screen.Watch{Game: r.Replay, At: max(r.Placed[m.Number-1]-leadIn, 0)}
	return card{kind: praiseCard, title: said.Title, text: said.About, picture: pictureOf(m), action: screen.Choice{Label: all.Result.WatchIt, Route: watch}}
}

// bestClear returns the index of the finest placement: a perfect clear, then a spin or a four, and then by points.
func bestClear(locks fall.Events) (best int) {
	worth := func(c fall.Clear) int {
		const class = 1 << 30
		switch {
		case c.Perfect:
			return 2*class + c.Points
		case c.Rows.Count() == 4 || c.Spin == fall.FullSpin && c.Rows != 0:
			return class + c.Points
		case c.Rows != 0:
			return c.Points + 1
		default:
			return 0
		}
	}
	for i := range locks {
		if worth(locks[i].Clear) > worth(locks[best].Clear) {
			best = i
		}
	}
	return best
}
