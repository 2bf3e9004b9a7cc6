package screen

import (
	"slices"
	"strconv"
	"time"

	"blockfall/game"
	"blockfall/internal/mode"
	"blockfall/internal/player"
	"blockfall/internal/replay"
	"blockfall/internal/store"
	"blockfall/internal/ui"
	"blockfall/internal/words"
	"blockfall/render"
)

// scoreboard is the ranks of one mode and variant.
type scoreboard struct {
	store  *store.Store
	words  *words.Words
	choice mode.Choice
	now    func() time.Time
}

// entry is a finished game, as the ranks took it.
type entry struct {
	store.Rank
	ranked  bool
	best    store.Rank // before this game
	hadBest bool
}

// titleOf names a mode and, if it has several, the variant.
func titleOf(choice mode.Choice, w *words.Words) string {
	text := w.Modes[choice.ID.Mode().Name]
	if variant, ok := text.Variants[choice.Form().Name]; ok && choice != mode.Zen.Default() {
		return text.Title + " · " + variant.Title
	}
	return text.Title
}

func (b scoreboard) best() (store.Rank, bool) {
	if ranks := b.store.Ranks(b.choice); len(ranks) > 0 {
		return ranks[0], true
	}
	return store.Rank{}, false
}

// enter saves a game that counts at once, under the last name used, so that it
// is kept however the player leaves.
func (b scoreboard) enter(r store.Rank, counts bool) entry {
	r.Date = b.now().UTC().Truncate(time.Second)
	r.Name = b.store.Settings().Name
	e := entry{Rank: r}
	e.best, e.hadBest = b.best()
	e.ranked = counts && r.Score > 0 && b.store.PutRank(b.choice, r)
	return e
}

// save keeps a game in progress, and has the menu open on it next time, even
// if a flag started it.
func (b scoreboard) save(r *replay.Replay) {
	if r.Unranked != replay.TakenOver {
		b.store.ChangeSettings(func(s *store.Settings) { s.Mode, s.Choices[b.choice.ID].Variant = b.choice.ID, b.choice.Variant })
	}
	b.store.Save(r)
}

// abandon keeps a game that is being restarted among the replays, if there is one.
func (b scoreboard) abandon(r *replay.Replay) {
	if r != nil {
		b.store.Archive(r)
	}
}

func (b scoreboard) rename(e *entry, name player.Name) {
	if name == e.Name {
		return
	}
	e.Name = name
	b.store.PutRank(b.choice, e.Rank)
	b.store.ChangeSettings(func(s *store.Settings) { s.Name = name })
}

// place returns a game's place from 1, or 0 if it has none.
func (b scoreboard) place(id replay.ID) int {
	return 1 + slices.IndexFunc(b.store.Ranks(b.choice), func(r store.Rank) bool { return r.ID == id })
}

// figure spells what a game is ranked by.
func (b scoreboard) figure(r store.Rank) string {
	return spellFigure(figureOf(r.Score, r.Time, b.choice), b.choice)
}

// gap spells how far a game is from another, and says whether it is the better.
func (b scoreboard) gap(r, other store.Rank) (text string, better bool) {
	if b.choice.ID.Mode().Ranking == mode.ByTime {
		return words.Digits{}.TimeGap(r.Time - other.Time).String(), r.Time < other.Time
	}
	return words.Digits{}.Gap(r.Score - other.Score).String(), r.Score > other.Score
}

// rankRow returns where draw puts a rank, from 0, in an area.
func rankRow(area render.Rect, i int) render.Rect {
	area.H /= store.TopRanks + 1
	area.Y += area.H * float64(i+1)
	return area
}

// draw fills an area with a heading and the five rows, one game's lit.
func (b scoreboard) draw(c *render.Canvas, area render.Rect, lit replay.ID) {
	pitch := area.H / (store.TopRanks + 1)
	y, size := area.Y+pitch/2, min(pitch*0.56, 17)
	ui.Label(c, b.words.Ranks.Title, area.X, y, render.Start)
	quiet := render.Style{Size: size, Color: c.Theme.Quiet, MaxWidth: area.W}
	ranks := b.store.Ranks(b.choice)
	if b.choice.ID.Mode().Ranking == mode.Unranked {
		ui.Paragraph(c, b.words.Ranks.Unranked, area.X, y+pitch, quiet)
		return
	}
	if len(ranks) == 0 {
		ui.Paragraph(c, b.words.Ranks.Empty, area.X, y+pitch, quiet)
		return
	}
	const indent = 22
	for i := range store.TopRanks {
		y += pitch
		c.Text(strconv.Itoa(i+1), area.X, y, quiet)
		if i >= len(ranks) {
			c.Fill(render.Rect{X: area.X + indent, Y: y, W: 16, H: 1}, c.Theme.Line)
			continue
		}
		s := render.Style{Size: size, Color: c.Theme.Text, Align: render.End, MaxWidth: area.W / 2}
		if lit != "" && ranks[i].ID == lit {
			s.Color = c.Theme.Accent
		}
		figure := digitsOf(figureOf(ranks[i].Score, ranks[i].Time, b.choice), b.choice)
		figureWidth := c.Digits(figure.Bytes(), area.Right(), y, s)
		s.Align, s.MaxWidth = render.Start, area.W-indent-figureWidth-10
		c.Text(string(ranks[i].Name), area.X+indent, y, s)
	}
}

// figureOf returns what a game is judged by: its score, or its time in a race.
func figureOf(score int, t game.Millis, choice mode.Choice) int {
	if choice.ID.Mode().Ranking == mode.ByTime {
		return int(t)
	}
	return score
}

func digitsOf(figure int, choice mode.Choice) words.Digits {
	if choice.ID.Mode().Ranking == mode.ByTime {
		return words.Digits{}.Clock(game.Millis(figure))
	}
	return words.Digits{}.Number(figure)
}

func spellFigure(figure int, choice mode.Choice) string { return digitsOf(figure, choice).String() }
