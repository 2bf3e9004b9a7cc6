package drill

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"blockfall/internal/learn/coach"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/mode"
)

// plain is a Drill without its methods.
type plain Drill

// stored is a drill of either version. Version 1 had the position and the stakes in place of a challenge.
type stored struct {
	*plain
	challenge.Position
	challenge.Stakes
	DigRows   int  `json:"dig_rows"`    // those of the rows left to dig that are on the board
	DigToCome *int `json:"dig_to_come"` // if that is not the rest of them
}

// UnmarshalJSON refuses a drill that could not be played.
func (d *Drill) UnmarshalJSON(data []byte) (err error) {
	*d = Drill{}
	s := stored{plain: (*plain)(d)}
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	from, known := mode.Stored(d.Mode)
	if !known {
		return fmt.Errorf("a drill's mode is %.20q", d.Mode)
	}
	if d.Challenge == nil {
		d.Challenge, err = s.ofVersionOne(from)
	}
	if err != nil {
		return err
	}
	if scene := coach.SceneOf(d.Challenge); !d.Challenge.Goal.IsGraded() || !scene.IsLowEnoughToDrill() || d.Solved < 0 || d.Solved > math.MaxInt32 {
		return errors.New("a drill has a figure that is out of range")
	}
	return nil
}

func (s *stored) ofVersionOne(from mode.ID) (c *challenge.Challenge, err error) {
	c = &challenge.Challenge{ID: "move", Goal: challenge.Goal{Sound: s.Stakes}, Limits: challenge.Limits{Pieces: 1}}
	stakes := &c.Goal.Sound
	stakes.Aim = cmp.Or(s.Aim, from.Default().Aim)
	stakes.DigToCome = *cmp.Or(s.DigToCome, new(s.DigLeft-s.DigRows))
	s.Rules.Scripted = false
	c.Start, err = s.Setup(0)
	return c, cmp.Or(err, c.Check())
}
