package shell

import (
	"context"
	"fmt"

	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/session"
	"blockfall/internal/learn/journey"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/clip"
	"blockfall/internal/ui/screen"
	challengescreen "blockfall/internal/ui/screen/challenge"
	"blockfall/internal/ui/screen/guide"
	"blockfall/internal/ui/screen/home"
	journeyscreen "blockfall/internal/ui/screen/journey"
	"blockfall/internal/ui/screen/library"
	"blockfall/internal/ui/screen/lobby"
	"blockfall/internal/ui/screen/picker"
	problemscreen "blockfall/internal/ui/screen/problem"
	"blockfall/internal/ui/screen/progress"
	"blockfall/internal/ui/screen/puzzle"
	replayscreen "blockfall/internal/ui/screen/replay"
	"blockfall/internal/ui/screen/result"
	"blockfall/internal/ui/screen/review"
	settingsscreen "blockfall/internal/ui/screen/settings"
	"blockfall/internal/ui/screen/solo"
	trainerscreen "blockfall/internal/ui/screen/trainer"
	versusscreen "blockfall/internal/ui/screen/versus"
	"blockfall/internal/ui/trying"
)

// followRoutes follows the route that a screen asked for, and any that this leads to.
func (s *Shell) followRoutes() {
	for s.env.Route != nil {
		route := s.env.Route
		s.env.Route = nil
		s.follow(route)
	}
}

// follow is the one place where screens are made.
func (s *Shell) follow(route screen.Route) {
	env := s.env
	switch r := route.(type) {
	case screen.Settings:
		s.push(settingsscreen.New(env))
	case screen.ImportSettings:
		s.push(settingsscreen.NewImport(env, r.File))
	case screen.Guide:
		s.push(guide.New(env, r.Mode))
	case screen.Watch:
		s.open(fileOf(r.Game.ID), given(r.Game), func(t *replay.Timeline) screen.Route { return screen.View{Timeline: t, At: r.At} })
	case screen.WatchFile:
		s.open(r.Name, func() (*replay.Replay, error) { return env.Store.Replay(r.Name) }, toViewer)
	case screen.WatchRank:
		s.open(fileOf(r.Rank.ID), func() (*replay.Replay, error) { return env.Store.Find(r.Rank.ID, r.Rank.Score, r.Rank.Time) }, toViewer)
	case screen.View:
		if r.Alone {
			s.closeAll()
		}
		s.push(replayscreen.New(env, r.Timeline, r.At))
	case screen.Clip:
		s.open(fileOf(r.Game.ID), given(r.Game), func(t *replay.Timeline) screen.Route { return screen.ViewClip{Timeline: t, At: r.At} })
	case screen.ViewClip:
		s.push(replayscreen.NewClipping(env, r))
	case screen.SaveClip:
		clip.Save(env, r, s.skin)
	case screen.Review:
		if r.Game.Pieces == 0 {
			env.Say(env.Words.Review.NoPieces)
		} else {
			s.push(review.NewReview(env, r))
			s.sayNearerRules(r.Game.Spec)
		}
	case screen.ReviewFile:
		toReview := func(t *replay.Timeline) screen.Route {
			if t.IsPuzzle() {
				// The coach does not review dragged blocks.
				return toViewer(t)
			}
			return screen.Review{Game: t.Replay, Index: r.Index}
		}
		s.open(r.Name, func() (*replay.Replay, error) { return env.Store.Replay(r.Name) }, toReview)
	case screen.Figures:
		s.push(result.NewFigures(env, r))
	case screen.Try:
		s.push(challengescreen.NewSecondTry(env, r))
	case screen.Survive:
		s.push(challengescreen.NewSurvival(env, r))
	case screen.Lesson:
		if r.InPlace {
			s.closeTop()
		}
		s.push(challengescreen.NewLesson(env, r))
	case screen.Challenge:
		s.openChallenge(r)
	case screen.Level:
		if r.InPlace {
			s.closeTop()
		}
		s.openLevel(r.Level)
	case screen.Problems:
		s.push(problemscreen.NewPage(env))
	case screen.Solve:
		s.push(problemscreen.NewRated(env, r))
	case screen.Race:
		s.push(problemscreen.NewRace(env, r.Race))
	case screen.Calendar:
		s.push(journeyscreen.NewCalendar(env))
	case screen.Looks:
		s.push(journeyscreen.NewLooks(env))
	case screen.SaveChallenge:
		s.push(challengescreen.NewSaving(env, r.Offers))
	case screen.Openers:
		s.push(trainerscreen.NewOpeners(env))
	case screen.ClearRun:
		s.push(trainerscreen.NewRun(env, r.Number))
	case screen.Clears:
		s.push(trainerscreen.NewClears(env))
	case screen.Train:
		if r.InPlace {
			s.closeTop()
		}
		s.push(trainerscreen.NewTrainer(env, r.Exercise))
	case screen.AddOpener:
		s.startOpening(func(ctx context.Context) func() { return trainerscreen.ReadOwn(ctx, env, r) })
	case screen.Library:
		s.push(library.New(env, r.From))
	case screen.Name:
		s.push(library.NewNaming(env, r))
	case screen.AskToQuit:
		s.push(newQuitPage(env))
	case screen.Quiz:
		s.push(trainerscreen.NewQuiz(env))
	case screen.Pick:
		s.push(picker.New(env, r.Kind))

	case screen.Home:
		s.closeAll()
		env.Sessions.Refresh()
		s.push(home.New(env))
	case screen.Map:
		s.replace(home.NewOnMap(env, r.Level))
	case screen.Ending:
		s.replace(journeyscreen.NewEnding(env, r.Road))
	case screen.Play:
		s.play(r)
	case screen.Resume:
		s.resume(r.Save)
	case screen.Reopen:
		s.reopen(&r.Position)
	case screen.TakeOver:
		s.takeOver(r)
	case screen.Result:
		s.makeWayAfter(r.Session.Start)
		s.push(result.NewSolo(env, r))
	case screen.MatchResult:
		s.showMatchResult(r)
	case screen.Host:
		s.replace(lobby.NewHost(env, r))
	case screen.Join:
		s.replace(lobby.NewJoin(env, r))
	case screen.RemoteMatch:
		s.replace(versusscreen.NewRemote(env, r.Friend))
	case screen.Progress:
		s.pushOnMenu(progress.New(env, r))
	case screen.Insights:
		s.pushOnMenu(progress.NewInsights(env))
	case screen.EditGame:
		s.editGame(r)
	case screen.ImportAs:
		s.answerImport(r.Side)
	case screen.Drills:
		s.openDrill(r)
	case screen.Message:
		s.showMessage(r)

	case screen.Back:
		s.back()
	case screen.Quit:
		s.quit = r.Anyway
		if !r.Anyway {
			s.tryToQuit()
		}
	case screen.Import:
		s.importPicked(r)
	case screen.Copy:
		s.copyPage(r.Page)
	case screen.CopyText:
		s.useClipboard(func(c Clipboard) (func(), error) { return s.saying(r.Done), c.Write(r.Text) })
	case screen.Paste:
		s.paste(r.AsText)
	}
}

// openChallenge opens one that someone wrote, as a level if it needs what only those have.
func (s *Shell) openChallenge(r screen.Challenge) {
	if r.InPlace {
		s.closeTop()
	}
	if c := r.Challenge; c.Drag != nil || c.IsLevel() {
		s.openLevel(&journey.Level{Place: mode.Caves, Challenge: func() *challenge.Challenge { return c }})
	} else {
		s.push(challengescreen.NewFile(s.env, c))
	}
}

func (s *Shell) openLevel(l *journey.Level) {
	level := journeyscreen.NewLevel(s.env, l)
	s.pushLayer(layer{Screen: level, saveTry: level.Save})
}

func (s *Shell) openDrill(r screen.Drills) {
	if _, drilling := s.top().Screen.(*trying.Screen); drilling && r.OnTop {
		s.closeTop()
	}
	if r.OnTop && len(r.Ahead) == 0 {
		return
	}
	switch drill, ok := challengescreen.NewDrill(s.env, r); {
	case ok && r.OnTop:
		s.push(drill)
	case ok:
		s.pushOnMenu(drill)
	}
}

func (s *Shell) showMessage(m screen.Message) {
	page := &messagePage{env: s.env, Message: m}
	if m.OnMenu {
		s.pushOnMenu(page)
	} else {
		s.replace(page)
	}
	page.Update(nil)
}

// editGame opens the editor, unless that would make a game for which there is no room.
func (s *Shell) editGame(r screen.EditGame) {
	if isNew := r.AsCopy || r.Game.Path == ""; isNew && s.env.Settings.Games.IsFull() {
		s.env.Say(fmt.Sprintf(s.env.Words.Custom.Full, tomldoc.MostFiles))
		return
	}
	s.replace(settingsscreen.NewEditor(s.env, r))
}

// makeWayAfter closes the screens that what follows a game replaces: all, unless that was opened on top of others.
func (s *Shell) makeWayAfter(start session.Start) {
	if !start.OnTop {
		s.closeAll()
		return
	}
	s.closeTop()
}

func (s *Shell) showMatchResult(r screen.MatchResult) {
	if r.Session.Start.Remote == nil {
		s.makeWayAfter(r.Session.Start)
	}
	s.push(result.NewMatch(s.env, r))
}

// play begins a session, and puts it on the stack with the screen for its kind.
func (s *Shell) play(r screen.Play) {
	env, spec := s.env, r.Start.Spec
	if spec.IsRemote() && r.Start.From == nil {
		env.Go(screen.Host{Spec: spec})
		return
	}
	if r.OnTop {
		r.Start.OnTop = true
		s.saveGames()
	} else {
		s.makeWayAfter(r.Start)
	}
	l := layer{session: env.Sessions.Begin(r.Start)}
	s.sayNearerRules(spec)
	switch {
	case spec.Kind == mode.MatchKind:
		m, seated := versusscreen.New(env, l.session)
		if !seated {
			return
		}
		l.Screen = m
	case spec.Kind == mode.PuzzleKind:
		l.Screen = puzzle.New(env, l.session)
	case r.Start.Origin == session.ByBot:
		l.Screen = replayscreen.NewSpectator(env, l.session, r.Strength)
	case spec.Rules.Sandbox:
		practice := solo.NewPractice(env, l.session)
		l.Screen, l.comeBack = practice, practice.ComeBack
	default:
		l.Screen = solo.New(env, l.session)
	}
	s.stack = append(s.stack, l)
}

// sayNearerRules tells the player if an import is judged or played on by other rules than its own.
func (s *Shell) sayNearerRules(spec mode.Spec) {
	if line := s.env.Words.NearerRules(spec); line != "" {
		s.env.Say(line)
	}
}
