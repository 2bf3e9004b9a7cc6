package home

import (
	"slices"

	"blockfall/input"
	"blockfall/internal/ai/rival"
	"blockfall/internal/ui/layout"
	"blockfall/internal/ui/widget"
	"blockfall/render"
)

// ladder is the list of rivals, with the strongest at the top and the player among them.
type ladder struct {
	scroll widget.Scroll
	// rung is the card of the rival who was chosen last, counted from the weakest.
	rung int
}

// follow moves the rung to a chosen card, unless that is no rival's.
func (l *ladder) follow(card int) {
	if card < rival.Count {
		l.rung = card
	}
}

// playerRung stands for the player among the rows.
const playerRung = -1

// ladderRows returns the rungs from the top down. A player who has a rating stands over the rivals who are weaker.
func (m *Screen) ladderRows() (rows []int) {
	standing := m.env.Profile.Standing()
	placed := standing.Matches == 0
	ladder := rival.Ladder()
	for rung, r := range slices.Backward(ladder[:]) {
		if !placed && standing.Points() >= r.Rating {
			rows, placed = append(rows, playerRung), true
		}
		rows = append(rows, rung)
	}
	if !placed {
		rows = append(rows, playerRung)
	}
	return rows
}

// ladderPlaces is where the parts of the ladder stand.
type ladderPlaces struct {
	title, bar, verdict render.Rect
	rows                layout.Places
	inView              int
}

func (m *Screen) ladderPlaces() (at ladderPlaces) {
	panel := m.places().side
	room := layout.In(layout.Grown(panel, -layout.Tight), layout.Hair)
	if !m.env.Page.Tall {
		at.title = layout.Inset(room.CutTop(24), layout.Tight, 0)
	}
	at.verdict = layout.Inset(room.CutBottom(layout.Clamp(14_000/room.W, 32, 56)), layout.Tight, 0)
	at.bar = room.CutRight(widget.ScrollBarWidth)
	at.inView = int(room.H / layout.Clamp(panel.H/10, 34, 52))
	at.rows = layout.Grid(room.Rect, 2, 1, at.inView)
	return at
}

// updateLadder follows the wheel and the bar, and keeps the chosen rival in view with its neighbours.
func (m *Screen) updateLadder(in *input.Frame) {
	if m.section != versusSection {
		return
	}
	l, rows, at := &m.ladder, m.ladderRows(), m.ladderPlaces()
	from := rival.Count - 1 - l.rung
	if to := l.scroll.Follow(in, at.bar, from, rival.Count); to != from {
		m.choose(rival.Count - 1 - to)
	}
	l.scroll.Top = l.topFor(rows, at.inView)
}

// topFor returns the first row in view.
func (l ladder) topFor(rows []int, inView int) int {
	row := slices.Index(rows, l.rung)
	for _, near := range [...]int{row - 1, row + 1, row} {
		l.scroll.Show(near, inView, len(rows))
	}
	return l.scroll.Top
}

// ladderInView returns the rows in view, and the number of the first.
func (m *Screen) ladderInView(at *ladderPlaces) (rows []int, top int) {
	l, rows := m.ladder, m.ladderRows()
	top = l.topFor(rows, at.inView)
	return rows[top:min(top+at.inView, len(rows))], top
}

// ladderArrows climbs the ladder with up and down. Left and right go round it and the other opponents.
func (m *Screen) ladderArrows(t *widget.Table) {
	t.Step(t.Axis(input.Up, input.Down), m.env.Words.Hints.Choose, func(by int) {
		if chosen := m.chosen[versusSection]; chosen < rival.Count {
			m.ladder.rung = min(max(chosen-by, 0), rival.Count-1)
		}
		m.choose(m.ladder.rung)
	})
	t.Step(t.Axis(input.Left, input.Right), "", func(by int) {
		const last = rival.Count - 1
		to := last + widget.Wrap(max(m.chosen[versusSection]-last, 0), by, len(m.cards())-last)
		if to == last {
			to = m.ladder.rung
		}
		m.choose(to)
	})
}

// rungCommands lets the mouse choose a rival, and play the chosen one. The player's own row chooses a fair one.
func (m *Screen) rungCommands(t *widget.Table) {
	at := m.ladderPlaces()
	rows, _ := m.ladderInView(&at)
	t.Target(at.bar)
	for _, rung := range rows {
		t.Key(t.Click(at.rows.Next()), "", func() {
			switch rung {
			case playerRung:
				m.chooseFairRival()
			case m.chosen[versusSection]:
				m.start(m.card(), m.starters(m.card())[0])
			default:
				m.choose(rung)
			}
		})
	}
	t.Key(t.Nav(input.TakeOver), m.env.Words.Ladder.FairHint, m.chooseFairRival)
}

func (m *Screen) chooseFairRival() {
	ladder, fair := rival.Ladder(), m.env.Profile.Standing().Fair()
	m.choose(slices.IndexFunc(ladder[:], func(r rival.Rival) bool { return r.Number == fair.Number }))
}
