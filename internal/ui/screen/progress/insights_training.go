package progress

import (
	"fmt"

	"blockfall/internal/data/session"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/insight"
	"blockfall/internal/learn/problem"
	"blockfall/internal/record/mode"
	"blockfall/internal/ui/screen"
)

// wayToTrain returns the drills from the player's own slips, if there are any, or else a lesson, problems or a game.
func (m cardMaker) wayToTrain(h coach.Habit) screen.Choice {
	if drills := m.env.Profile.DrillsFor(h); len(drills) > 0 {
		return screen.Choice{Label: fmt.Sprintf(m.env.Words.Lessons.Drills, len(drills)), Route: screen.Drills{Ahead: drills, OnTop: true}}
	}
	if taught := m.env.Teach(h); taught.Route != nil {
		return taught
	}
	return m.play(gameFor(h))
}

// gameFor returns a game in which to practise a habit that has no lesson and no problems.
func gameFor(h coach.Habit) mode.Spec {
	switch h {
	case coach.ExtraKeys, coach.Misdrops:
		return mode.Trainer()
	case coach.Hesitation:
		return mode.Sprint.Default()
	default:
		// Nothing hurries the player there, and the coach gives hints.
		return mode.Zen.Default()
	}
}

// wayToRaise returns what trains a skill.
func (m cardMaker) wayToRaise(s insight.Skill) screen.Choice {
	switch s {
	case insight.Attack:
		return m.env.ProblemsOf(problem.TSpin)
	case insight.Digging:
		return m.env.ProblemsOf(problem.Dig)
	default:
		return m.play(mode.Sprint.Default())
	}
}

// wayToAvoid returns what trains against a way of losing, or no route if nothing does.
func (m cardMaker) wayToAvoid(cause coach.Cause) screen.Choice {
	switch cause {
	case coach.Speed:
		return m.wayToRaise(insight.Speed)
	case coach.Misdrop:
		return m.wayToTrain(coach.Misdrops)
	case coach.Decision:
		return m.env.ProblemsOf(problem.Stacking)
	default:
		return m.env.ProblemsOf(problem.Against(cause))
	}
}

func (m cardMaker) play(spec mode.Spec) screen.Choice {
	w := &m.env.Words.Lessons
	label := fmt.Sprintf(w.Play, m.env.ModeTitle(spec.Mode))
	if spec.Trainer {
		label = w.Trainer
	}
	return screen.Choice{Label: label, Route: screen.Play{Start: session.Start{Spec: spec}}}
}
