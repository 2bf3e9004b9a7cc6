package trainer

import (
	"context"

	"blockfall/game"
	"blockfall/input"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/must"
	"blockfall/internal/base/task"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/clearrun"
	"blockfall/internal/learn/referee"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/trying"
	"blockfall/internal/ui/widget"
)

// clearTime is how long a clear stays on show before the next, unless a key goes on at once.
const clearTime game.Millis = 900

// Run plays perfect clears as a game deals them: a whole run, or one clear of the cycle again and again.
type Run struct {
	*trying.Screen
	number int // of the clear that is trained; 0 is a whole run

	length        int // clears so far
	aided, record bool

	start   clearrun.Position // of the try
	took    game.Millis
	counted bool

	look    task.Task[outlook]
	lookFor turn
	advice  clearrun.Advice
	built   bool // its set-up is

	verdict task.Task[clearrun.Verdict]
	// study, if there is one, is the better way that the try goes over. Nothing of that counts.
	study *clearrun.Better
}

// turn tells one moment of a try from another.
type turn struct {
	pieces    int
	holdSpent bool
}

// outlook is what a search has found in the pieces in view.
type outlook struct {
	stuck  bool
	advice *clearrun.Advice  // if a new one was needed
	plan   []moves.Placement // to outline, if it is to change
}

// NewRun opens a whole run or, given its number, one of its clears.
func NewRun(env *screen.Env, number int) *Run {
	r := &Run{Screen: trying.New(env, game.O), number: number}
	r.Series, r.Secret = r, true
	r.restart()
	return r
}

func (r *Run) isWhole() bool { return r.number == 0 }

func (r *Run) restart() {
	r.length, r.aided, r.record, r.study = 0, false, false, nil
	r.verdict.Cancel()
	r.begin(clearrun.Deal(r.Env.Sessions.Seed(), max(r.number, 1)))
}

func (r *Run) begin(p clearrun.Position) {
	r.start, r.took, r.counted, r.advice, r.built = p, 0, false, clearrun.Advice{}, false
	r.Help, r.PieceByPiece = r.help(), r.study != nil
	r.Begin(p.Challenge())
	if r.study != nil {
		r.Try = r.Try.Following(r.study.Plan, 0)
	}
	r.startLook()
}

func (r *Run) help() challenge.Help {
	if r.Env.Profile.ClearRuns().HideSetUps && r.study == nil {
		return challenge.Unaided
	}
	return challenge.Answered
}

func (r *Run) toggleSetUps() {
	r.Env.Profile.HideSetUps(r.Help != challenge.Unaided)
	r.SetHelp(r.help())
}

// showBetter goes back to the placement that the verdict names, with the better way outlined.
func (r *Run) showBetter() {
	r.study = r.verdict.Value.Better
	r.begin(r.study.From)
}

// blamed returns the placement, from 1, that the verdict on show finds at fault, or 0.
func (r *Run) blamed() int {
	if !r.verdict.Ready || r.study != nil || !r.verdict.Value.Cause.IsChoice() {
		return 0
	}
	return r.verdict.Value.Piece
}

func (r *Run) turn() turn { return turn{r.Try.Stats.Pieces, r.Try.Hand.HoldSpent} }

// startLook finds out whether the clear is lost already, and what to outline if the try has left its plan.
func (r *Run) startLook() {
	t := &r.Try
	if t.Hand.HoldSpent && len(t.Plan) > 0 && t.Plan[0].Kind != t.Hand.Queue[0] {
		t.Plan = nil
	}
	r.lookFor = r.turn()
	r.built = r.built || r.advice.SetUp != nil && t.Built.Filled.Has(r.advice.SetUp.Filling.Cells())
	here, earlier, mayHold := r.start.In(t), r.advice.SetUp, !t.Hand.HoldSpent
	wantsPlan, studies := len(t.Plan) == 0 && !r.built, r.study != nil
	r.look.Start(func(ctx context.Context) (found outlook) {
		plan, inView := here.Finish()
		switch {
		case inView && plan == nil && mayHold:
			found.stuck = true
		case wantsPlan && studies:
			found.plan = here.BestPlay(ctx)
		case wantsPlan:
			found.advice = new(here.Advise(ctx, earlier))
			found.plan = found.advice.Plan
		}
		return found
	})
}

func (r *Run) takeLook(found outlook, in *input.Frame) {
	if found.advice != nil {
		r.advice = *found.advice
	}
	if found.plan != nil {
		r.Try = r.Try.Following(found.plan, 0)
	}
	if found.stuck {
		r.Try.Miss.Fault = referee.NoClear
		r.SetTry(r.Try)
		in.StopRepeats()
	}
}

// Update plays a frame, and looks at whatever position that leads to.
func (r *Run) Update(in *input.Frame) {
	r.Screen.Update(in)
	if r.IsLive() && r.turn() != r.lookFor {
		r.startLook()
		r.Busy = true
	}
}

// Prepare takes what the background has found, and goes on after a clear. A key that steers cuts that wait short.
func (r *Run) Prepare(in *input.Frame) (busy bool) {
	if r.verdict.Poll() && r.blamed() > 0 {
		r.ShowBefore(r.blamed() - 1)
	}
	if r.look.Poll() {
		r.takeLook(r.look.Value, in)
	}
	if r.IsLive() && !in.Away && r.Loop.Game().Stats().Presses > 0 {
		r.took += in.Elapsed
	}
	goesOn := r.Try.Won && r.study == nil
	if goesOn && (r.SinceEnd >= clearTime || r.Env.Steers(in)) {
		r.goOn()
		r.IgnoreDrop(in)
	}
	return goesOn || r.look.Running() || r.verdict.Running()
}

func (r *Run) goOn() {
	if r.isWhole() {
		r.begin(r.start.In(&r.Try).Next())
	} else {
		r.restart()
	}
}

// Ended counts the try, and has a miss judged.
func (r *Run) Ended() {
	r.look.Cancel()
	if r.counted || r.study != nil {
		return
	}
	r.counted = true
	if r.Try.Won {
		r.countClear()
		return
	}
	r.Env.Profile.NoteFailure(profile.RunKey(r.number))
	start, missed, pieces := r.start, r.Last, r.Try.Stats.Pieces
	r.verdict.Start(func(ctx context.Context) clearrun.Verdict {
		return clearrun.Judge(ctx, start, placementsOf(missed, pieces))
	})
}

func (r *Run) countClear() {
	player, level := r.Env.Profile, profile.NoHelp
	if r.MostHelp > challenge.Unaided {
		r.aided, level = true, profile.WholeOutline
	}
	player.NoteSuccess(profile.RunKey(r.number), max(r.took, 1), level)
	if r.isWhole() {
		r.length++
		r.record = r.record || r.length > player.ClearRuns().Best
		player.NoteClearRun(r.length, r.aided)
	}
}

// List lists the set-up's switch or the better way, a new start and the way out. Enter takes the one that the moment calls for.
func (r *Run) List(t *widget.Table) {
	w, column := &r.Env.Words.ClearRun, r.PanelButtons(3)
	another := widget.Command{Key: t.Bound(input.Restart), Label: r.Env.Words.Learn.NewBag, ShowKey: true}
	if r.isWhole() {
		another.Label = w.NewRun
	}
	hasBetter, done := r.verdict.Ready && r.verdict.Value.Better != nil, r.Try.IsLost() || r.Try.Won && r.study != nil
	better := widget.Command{Key: t.Bound(input.Hint), Label: w.ShowBetter, Area: column.Next(), ShowKey: true, Off: !hasBetter}
	switch {
	case hasBetter && r.study == nil:
		better.Key, better.Lit = t.Nav(input.Confirm).Or(better.Key), true
	case done && r.verdict.Ready:
		another.Key, another.Lit = t.Nav(input.Confirm).Or(another.Key), true
	}
	if r.Try.IsLost() || r.study != nil {
		t.Add(better, r.showBetter)
	} else {
		label := w.HideSetUp
		if r.Help == challenge.Unaided {
			label = w.ShowSetUp
		}
		t.Add(widget.Command{Key: t.Bound(input.Hint), Label: label, Area: better.Area, ShowKey: true}, r.toggleSetUps)
	}
	another.Area = column.Next()
	t.Add(another, r.restart)
	r.LeaveButton(t, column.Next())
}

// Close keeps the try so far, and drops the work in the background.
func (r *Run) Close() {
	r.Screen.Close()
	r.look.Cancel()
	r.verdict.Cancel()
}

// placementsOf returns the first placements of a try that was just recorded, and so opens.
func placementsOf(try *replay.Replay, most int) (played []moves.Placement) {
	for turn := range must.Get(try.Open()).Turns() {
		played = append(played, moves.Locked(turn.Lock))
	}
	return played[:min(len(played), most)]
}
