package challenge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/rival"
	"blockfall/internal/base/tomldoc"
)

const (
	mostSpeed = 15
	// levelLockDelay is longer than a mode's, so that a tuck can be made with the mouse too.
	levelLockDelay game.Millis = 800
	// warningTime is how long a wave or a rival's attack waits, in which it can be cancelled.
	warningTime = 4 * game.Second
	// An answer's pace, in milliseconds a move.
	usualPace, leastPace, mostPace = 600, 100, 5000
)

// Level is what a challenge can have beyond a position in which pieces wait.
type Level struct {
	Speed  int `json:"speed,omitzero"`  // the level of gravity; at 0 a piece waits
	Faster int `json:"faster,omitzero"` // rows to clear for each rise in speed
	Pace   int `json:"pace,omitzero"`   // of the answer
	Teach  int `json:"teach,omitzero"`  // so many moves of the answer are shown first, key by key

	Waves  Waves    `json:"waves,omitzero"`
	Rivals [2]Rival `json:"rivals,omitzero"`
	// Feats has what a win needs for its second star and for its third, beside their limits.
	Feats [2]Feat `json:"feats,omitzero"`
}

// Waves is garbage that comes by the clock.
type Waves struct {
	Seconds int  `json:"seconds"`
	Rows    int  `json:"rows"`
	Quicken int  `json:"quicken,omitzero"` // percent that each takes off the time to the next
	Mess    int  `json:"mess,omitzero"`    // percent chance that the hole moves within one
	Water   bool `json:"water,omitzero"`   // no attack cancels it
}

// Rival is one of the cast, with the script of its side.
type Rival struct {
	Number  rival.Number `json:"number"`
	Seconds int          `json:"seconds"`
	Attacks [6]uint8     `json:"attacks"`
	Endures int          `json:"endures"`
	Tender  bool         `json:"tender,omitzero"`
}

// Feat is what a star asks of a win. What is left at zero is not asked.
type Feat struct {
	NoHold bool `json:"no_hold,omitzero"`
	NoHole bool `json:"no_hole,omitzero"`
	Below  int  `json:"below,omitzero"` // the stack never stands higher

	Gems    int  `json:"gems,omitzero"`
	Lines   int  `json:"lines,omitzero"`
	Fours   int  `json:"fours,omitzero"`
	Spins   int  `json:"spins,omitzero"`
	Combo   int  `json:"combo,omitzero"`
	Perfect bool `json:"perfect,omitzero"`
}

// Terms returns all that a feat can ask, in the order in which it is read out.
func (f *Feat) Terms() []Term {
	return []Term{
		{Name: "gems", Count: &f.Gems, Most: many}, {Name: "lines", Count: &f.Lines, Most: many}, {Name: "fours", Count: &f.Fours, Most: many},
		{Name: "spins", Count: &f.Spins, Most: many}, {Name: "combo", Count: &f.Combo, Most: many}, {Name: "perfect", On: &f.Perfect},
		{Name: "below", Count: &f.Below, Most: fall.VisibleRows}, {Name: "no_hole", On: &f.NoHole}, {Name: "no_hold", On: &f.NoHold},
	}
}

// IsLevel reports whether a falling challenge has anything that only a level can, such as gravity, gems or a rival.
func (c *Challenge) IsLevel() bool { return c.Level != Level{} || c.Goal.needsLevel() }

// IsFinite reports whether no pieces come but those of its queue. In a level, a seed deals on after them.
func (c *Challenge) IsFinite() bool {
	return c.Start.Queue[0] != game.Empty && (c.Start.Seed == 0 || !c.IsLevel())
}

// HasGarbageToCome reports whether the clock can change the board, so that the answer holds only at its own pace.
func (l *Level) HasGarbageToCome() bool { return l.Waves.Rows > 0 || l.Rivals[0].Number > 0 }

// AnswerPace returns the time that each move of the answer takes.
func (l *Level) AnswerPace() game.Millis { return game.Millis(cmp.Or(l.Pace, usualPace)) }

// enliven gives a setup what the level adds.
func (c *Challenge) enliven(s *fall.Setup) {
	l, r := &c.Level, &s.Rules
	r.Finite = c.IsFinite()
	if l.Speed > 0 {
		r.Gravity, r.Locking, r.LockDelay = fall.ModernGravity, fall.LockAfterDelay, levelLockDelay
		r.StartLevel, r.LinesPerLevel = l.Speed, l.Faster
	}
	g := &r.Garbage
	g.Every, g.Rows = game.Millis(l.Waves.Seconds)*game.Second, l.Waves.Rows
	g.Quicken, g.Mess, g.Water = l.Waves.Quicken, l.Waves.Mess, l.Waves.Water
	if l.HasGarbageToCome() && !l.Waves.Water {
		g.Delay = warningTime
	}
	for i, who := range l.Rivals {
		r.Foes[i] = fall.Foe{Every: game.Millis(who.Seconds) * game.Second, Attacks: who.Attacks, Endures: uint8(who.Endures), Tender: who.Tender}
	}
	if c.Goal.Picture {
		s.Board.MarkPicture()
	}
}

// checkLevel reports what is missing from a level, or at odds in it.
func (c *Challenge) checkLevel() error {
	if !c.IsLevel() {
		return nil
	}
	l, setup, rivals := &c.Level, c.Setup(fall.Handling{}), 0
	for i, who := range l.Rivals {
		if who == (Rival{}) {
			continue
		}
		isKnown := who.Number >= 1 && who.Number <= rival.Count && who.Endures <= fall.MostEndured
		if !isKnown || min(who.Seconds, int(who.Attacks[0]), who.Endures) < 1 || rivals < i {
			return errors.New("a rival needs number, seconds, attacks and endures, and [second_rival] needs [rival]")
		}
		rivals++
	}
	gems, pictured := setup.Board.Marks(game.AllRows)
	switch {
	case (l.Waves.Seconds == 0 || l.Waves.Rows == 0) && l.Waves != Waves{}:
		return errors.New("[waves] needs seconds and rows")
	case l.Teach > len(c.Answer):
		return fmt.Errorf("it teaches %d moves, and the answer has %d", l.Teach, len(c.Answer))
	case l.Faster > 0 && l.Speed == 0:
		return errors.New("faster_every needs a speed")
	case c.Goal.Rivals > rivals:
		return fmt.Errorf("the goal is to beat %d rivals, and there are %d", c.Goal.Rivals, rivals)
	case c.Goal.Gems > gems:
		return fmt.Errorf("the goal is %d gems, and the board has %d", c.Goal.Gems, gems)
	case c.Goal.Picture && pictured == 0:
		return errors.New("the goal is a picture, and the board has no coloured cell")
	case l.AnswerPace() < leastPace || l.AnswerPace() > mostPace || c.Goal.IsGraded():
		return errors.New("its answer cannot be played as a level's")
	default:
		return setup.Check()
	}
}

func (l *Level) fields() []field {
	w := &l.Waves
	return slices.Concat([]field{
		count("speed", &l.Speed, 1, mostSpeed), count("faster_every", &l.Faster, 1, many),
		count("answer_pace", &l.Pace, leastPace, mostPace), count("teach", &l.Teach, 1, MostPieces),
		count("waves.seconds", &w.Seconds, 1, mostSeconds), count("waves.rows", &w.Rows, 1, fall.VisibleRows),
		count("waves.quicken", &w.Quicken, 0, 50), count("waves.mess", &w.Mess, 0, 100), toggle("waves.water", &w.Water),
	},
		l.Rivals[0].fields("rival"), l.Rivals[1].fields("second_rival"),
		termFields("second_star", l.Feats[0].Terms()), termFields("third_star", l.Feats[1].Terms()))
}

func (r *Rival) fields(section tomldoc.Key) []field {
	return []field{
		count(section+".number", (*int)(&r.Number), 1, rival.Count), count(section+".seconds", &r.Seconds, 1, mostSeconds),
		attacksField(section+".attacks", &r.Attacks), count(section+".endures", &r.Endures, 1, fall.MostEndured), toggle(section+".tender", &r.Tender),
	}
}

func attacksField(key tomldoc.Key, at *[6]uint8) field {
	parse := func(v tomldoc.Value) (attacks [6]uint8, ok bool) {
		for i, item := range v.List() {
			rows, err := strconv.Atoi(item)
			if err != nil || rows < 1 || rows > fall.MostFoeAttack || i == len(attacks) {
				return attacks, false
			}
			attacks[i] = uint8(rows)
		}
		return attacks, attacks[0] > 0
	}
	write := func(attacks [6]uint8) tomldoc.Literal {
		var items []string
		for _, rows := range attacks {
			if rows > 0 {
				items = append(items, strconv.Itoa(int(rows)))
			}
		}
		return tomldoc.Literal("[" + strings.Join(items, ", ") + "]")
	}
	return fieldOf(key, at, fmt.Sprintf("a list of up to %d numbers from 1 to %d", len(at), fall.MostFoeAttack), parse, write)
}
