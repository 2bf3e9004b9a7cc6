package learn

import (
	"blockfall/input"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/widget"
)

// Commands lists the help and the ways out or, at the end, the ways on.
func (l *Lesson) Commands(t *widget.Table) {
	w := &l.env.Words.Learn
	if l.stars > 0 {
		l.endCommands(t)
		return
	}
	column := panelButtons(3)
	if l.demo != nil {
		column.Next()
		t.Add(widget.Command{Key: t.Nav(input.Confirm), Label: w.YourTurn, Area: column.Next(), Lit: true, ShowKey: true}, l.begin)
	} else {
		label := w.Hint
		if l.help >= hinted {
			label = w.Answer
		}
		t.Add(widget.Command{Key: t.Bound(input.Hint), Label: label, Area: column.Next(), ShowKey: true, Off: l.try.Solved}, l.askForHelp)
		t.Add(widget.Command{Key: t.Bound(input.Restart), Label: w.StartOver, Area: column.Next(), ShowKey: true, Off: l.try.Solved}, l.begin)
	}
	t.KeyButton(column.Next(), w.Leave, t.LeaveKey(l.demo == nil && !l.try.IsOver()), l.env.GoBack)
}

func (l *Lesson) endCommands(t *widget.Table) {
	w, column := &l.env.Words.Learn, panelButtons(3)
	t.Choose(&l.focus, t.Keys.NavLabel(input.Up, input.Down))
	if next := l.lesson.Next(); next != nil {
		t.Button(column.Next(), w.NextLesson, func() { l.open(next) })
	} else {
		t.Button(column.Next(), w.Openers, func() { l.env.Go(screen.Openers{}) })
	}
	t.KeyButton(column.Next(), w.Again, t.Bound(input.Restart), func() { l.open(l.lesson) })
	t.KeyButton(column.Next(), w.Leave, t.LeaveKey(false), l.env.GoBack)
}
