package sound

import (
	"time"

	"blockfall/internal/ui/sound/score"
	"blockfall/internal/ui/sound/synth"
)

const (
	// A layer stays until the Pace is paceSlack below where it came in, and that of
	// danger for dangerBars after the danger. So neither flaps.
	paceSlack  = 10
	dangerBars = 2
)

// performance plays one tune, round and round, a bar at a time.
type performance struct {
	tune       Tune
	score      *score.Score
	stage      *synth.Stage
	nextBar    int
	untilBar   time.Duration
	playing    [score.LayerCount]bool
	dangerLeft int // bars
}

func newPerformance(t Tune, s *score.Score, bar int) *performance {
	return &performance{tune: t, score: s, stage: synth.NewStage(s.Space), nextBar: bar}
}

// isAtBarLine reports whether a bar starts in the next block.
func (p *performance) isAtBarLine() bool { return p.untilBar < synth.BlockTime }

// next returns the next block.
func (p *performance) next(asked Music) *synth.Stereo {
	if p.isAtBarLine() {
		p.chooseLayers(asked)
		p.startBar()
	}
	p.untilBar -= synth.BlockTime
	return p.stage.Next()
}

func (p *performance) chooseLayers(asked Music) {
	reaches := func(layer score.Layer, pace int) bool {
		return asked.Pace >= pace || p.playing[layer] && asked.Pace >= pace-paceSlack
	}
	p.playing = [score.LayerCount]bool{
		score.Always:  true,
		score.Moving:  reaches(score.Moving, MovingPace),
		score.Driving: reaches(score.Driving, DrivingPace),
		score.Danger:  asked.Danger || p.dangerLeft > 0,
	}
	p.dangerLeft = max(p.dangerLeft-1, 0)
	if asked.Danger {
		p.dangerLeft = dangerBars
	}
}

func (p *performance) startBar() {
	for _, n := range p.score.Bars[p.nextBar] {
		if p.playing[n.Part.Layer] {
			n.After += p.untilBar
			p.stage.Play(n.Note)
		}
	}
	p.untilBar += p.score.BarTime()
	p.nextBar = (p.nextBar + 1) % len(p.score.Bars)
}

// bookmark returns the bar to go on from. Phrases come in pairs of bars, so it is the start of the next pair.
func (p *performance) bookmark() int { return (p.nextBar + p.nextBar%2) % len(p.score.Bars) }
