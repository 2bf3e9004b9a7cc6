package screen

import (
	"cmp"
	"fmt"
	"time"

	"blockfall/game"
	"blockfall/internal/arena"
	"blockfall/internal/bot"
	"blockfall/internal/mode"
	"blockfall/internal/replay"
	"blockfall/internal/tbp"
	"blockfall/internal/ui"
	"blockfall/internal/versus"
)

// longestProgramThought is what another program gets for a piece, pace allowing.
const longestProgramThought game.Millis = 100

// programCommand comes from a flag or the settings, and never from a replay.
func (r *Router) programCommand() string {
	return cmp.Or(r.sources.Program, r.store.Settings().Program)
}

func (r *Router) playMatch(label replay.Label) {
	if label.Choice.Form().Name == mode.ProgramVariant && r.programCommand() == "" {
		r.toMenu()
		r.banner.say(r.words.Versus.NoProgram)
		return
	}
	settings, routes := r.store.Settings(), r.gameRoutes(label.Choice)
	if label.Unranked == replay.ByBot {
		routes.restart = func() { r.playMatch(replay.NewLabel(label.Choice, r.sources.Now(), replay.ByBot)) }
		routes.again = routes.restart
	}
	r.toMatch(label, replay.RecordMatch(label.Choice.MatchSetup(r.sources.Seed(), settings.Handlings(), settings.Kicks)), routes)
}

// toMatch seats the opponent. With no program set, our bot stands in for the one
// that a replay was played against.
func (r *Router) toMatch(label replay.Label, recorder *replay.MatchRecorder, routes gameRoutes) {
	r.endProgram()
	var pilots arena.Pilots
	if label.Unranked == replay.ByBot {
		pilots[versus.First] = arena.Ours(bot.Strongest.Skill(), recorder.Seed(), versus.First)
	}
	form := label.Choice.Form()
	standsIn := form.Name == mode.ProgramVariant && r.programCommand() == ""
	if form.Strength > 0 || standsIn {
		pilots[versus.Second] = arena.Ours(cmp.Or(bot.Strength(form.Strength), bot.Strongest).Skill(), recorder.Seed(), versus.Second)
	} else if form.Name == mode.ProgramVariant {
		pace := r.store.Settings().ProgramPace
		thought := time.Duration(min(pace/4, longestProgramThought)) * time.Millisecond
		var err error
		if r.program, err = tbp.Start(r.programCommand(), tbp.Patience, func() time.Duration { return thought }); err != nil {
			r.programFailed(err)
			return
		}
		pilots[versus.Second] = bot.NewPilot(r.program, pace)
	}
	m := newMatch(arena.New(recorder, pilots), label, r.scoreboard(label.Choice), r.keys, matchRoutes{routes, r.toMatchResult, r.programFailed, r.takeOverFromBot})
	if m.program, r.current = r.program, m; standsIn {
		m.names[versus.Second] = fmt.Sprintf(r.words.Versus.Bot, bot.Strongest)
		r.banner.say(fmt.Sprintf(r.words.Versus.StandsIn, bot.Strongest))
	}
}

// programFailed leaves any save as it is, since no piece of the program's was played.
func (r *Router) programFailed(err error) {
	r.toMenu()
	r.banner.say(fmt.Sprintf(r.words.Versus.CannotStart, shortened(r.programCommand(), 30), shortened(err.Error(), 110)))
}

// endProgram does not wait, since a program has a moment to quit by itself.
func (r *Router) endProgram() {
	if r.program != nil {
		r.background.Go(r.program.Close)
		r.program = nil
	}
}

func (r *Router) toMatchResult(m *match) {
	r.endProgram()
	played := m.arena.Replay(m.label)
	buttons := []ui.Button{{Label: r.words.Result.Again, Do: m.routes.again}}
	if next := m.suggestion(); next != m.label.Choice.Form().Strength && next > 0 {
		choice := m.label.Choice
		choice.Variant = next - 1
		buttons = append(buttons, ui.Button{Label: fmt.Sprintf(r.words.Versus.Try, next), Do: func() { r.Play(choice) }})
	}
	r.current = &matchResult{r.resultMenu(played, m.review, buttons...), m}
}
