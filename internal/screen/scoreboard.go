package screen

import (
	"crypto/rand"
	"slices"
	"strconv"
	"strings"
	"time"

	"blockfall/internal/mode"
	"blockfall/internal/player"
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

// title names the mode and, if it has several, the variant.
func (b scoreboard) title() string {
	text := b.words.Modes[b.choice.ID.Mode().Name]
	if variant, ok := text.Variants[b.choice.Form().Name]; ok {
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
	r.ID = store.GameID(r.Date.Format("20060102-150405-") + strings.ToLower(rand.Text()[:6]))
	r.Name = b.store.Settings().Name
	e := entry{Rank: r}
	e.best, e.hadBest = b.best()
	e.ranked = counts && r.Score > 0 && b.store.PutRank(b.choice, r)
	return e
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
func (b scoreboard) place(id store.GameID) int {
	return 1 + slices.IndexFunc(b.store.Ranks(b.choice), func(r store.Rank) bool { return r.ID == id })
}

// figure spells what a game is ranked by.
func (b scoreboard) figure(r store.Rank) string {
	if b.choice.ID.Mode().Ranking == mode.ByTime {
		return words.Clock(r.Time)
	}
	return words.Number(r.Score)
}

// gap spells how far a game is from another, and says whether it is the better.
func (b scoreboard) gap(r, other store.Rank) (text string, better bool) {
	if b.choice.ID.Mode().Ranking == mode.ByTime {
		return words.Gap(r.Time-other.Time, words.Seconds), r.Time < other.Time
	}
	return words.Gap(r.Score-other.Score, words.Number), r.Score > other.Score
}

// draw fills an area with a heading and the five rows, one game's lit.
func (b scoreboard) draw(c *render.Canvas, area render.Rect, lit store.GameID) {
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
		figureWidth := c.Text(b.figure(ranks[i]), area.Right(), y, s)
		s.Align, s.MaxWidth = render.Start, area.W-indent-figureWidth-10
		c.Text(string(ranks[i].Name), area.X+indent, y, s)
	}
}
