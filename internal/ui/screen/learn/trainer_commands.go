package learn

import (
	"blockfall/input"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/ui/widget"
)

// Commands lists the help, undo, the next round and the way out. Enter takes the one that the moment calls for.
func (tr *Trainer) Commands(t *widget.Table) {
	w, standing := tr.env.Words, tr.round.Standing
	enter := func(calledFor bool, key widget.Key) widget.Key {
		if calledFor {
			return t.Nav(input.Confirm).Or(key)
		}
		return key
	}
	if tr.subject.isPuzzle {
		off := tr.wantsNext || standing == trainer.Done
		t.Add(widget.Command{Key: t.Bound(input.Hint), Label: tr.solutions.label(&w.Learn), Area: helpRow, ShowKey: true, Off: off}, tr.askSolution)
	} else {
		tr.helpCommands(t)
	}
	column := panelButtons(3)
	lost, done := standing.IsLost(), standing == trainer.Done && !tr.subject.repeats
	undo := enter(lost, t.Bound(input.Undo).Or(t.Chord(widget.UndoChord)))
	t.Add(widget.Command{Key: undo, Label: w.Practice.Undo, Area: column.Next(), ShowKey: true, Lit: lost, Off: !tr.canUndo()}, tr.undo)
	another := w.Learn.NewBag
	if tr.subject.isPuzzle {
		another = w.Learn.NewProblem
	}
	t.Add(widget.Command{Key: enter(done, t.Bound(input.Restart)), Label: another, Area: column.Next(), ShowKey: true, Lit: done}, func() { tr.wantsNext = true })
	t.KeyButton(column.Next(), w.Learn.Leave, t.LeaveKey(tr.isLive()), tr.env.GoBack)
}

func (tr *Trainer) helpCommands(t *widget.Table) {
	w, help := tr.env.Words, tr.help()
	t.Key(t.Bound(input.Hint), w.Hints.Help, func() { tr.setHelp((help + 1) % profile.HelpLevels) })
	for level := range profile.HelpLevels {
		t.Button(helpArea(level), w.Learn.HelpLevels[level], func() { tr.setHelp(level) })
	}
}
