package jstris

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"time"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/record/imports/script"
)

// replay is a file's JSON.
type replay struct {
	Config struct {
		Version    script.Value `json:"v"`
		Seed       script.Value `json:"seed"`
		SoftDrop   script.Value `json:"softDropId"`
		Start      script.Value `json:"gameStart"`
		End        script.Value `json:"gameEnd"`
		Mode       script.Value `json:"m"`
		Ruleset    script.Value `json:"r"`
		Randomizer script.Value `json:"rnd"`
	} `json:"c"`
	Actions string `json:"d"`
}

func readReplay(data []byte) (*replay, error) {
	text, err := script.Text(data)
	if err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(text, []byte("{")) {
		text, err = unpack(text)
	}
	switch {
	case !looksLikeReplay(text):
		return nil, script.ErrUnknown
	case errors.Is(err, script.ErrTooLarge):
		return nil, err
	}
	// Packed text that lacks only its end mark still gives the whole of the JSON.
	r, err := script.Decode[replay](text)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w: its text is cut short or malformed", script.ErrDamaged)
	case r.Config.Seed == "":
		return nil, fmt.Errorf("%w: it has no seed", script.ErrDamaged)
	default:
		return &r, nil
	}
}

// looksLikeReplay reports whether text has a replay's names. It need not be whole.
func looksLikeReplay(text []byte) bool {
	has := func(name string) bool { return bytes.Contains(text, []byte(`"`+name+`"`)) }
	return bytes.HasPrefix(text, []byte("{")) && has("c") && slices.ContainsFunc([]string{"softDropId", "gameStart", "seed"}, has)
}

func (r *replay) date() time.Time {
	const year9999 = 253e12
	start, _ := r.Config.Start.Number()
	if start <= 0 || start > year9999 {
		return time.Time{}
	}
	return time.UnixMilli(int64(start)).UTC()
}

// length returns how long the file says that the game lasted.
func (r *replay) length() (length game.Millis, known bool) {
	start, hasStart := r.Config.Start.Number()
	end, hasEnd := r.Config.End.Number()
	return game.Millis(min(max(end-start, 0), float64(2*script.MaxTime))), hasStart && hasEnd
}

// mode is a kind of game that is played here.
type mode struct {
	purpose   script.Purpose
	goal      fall.Goal
	dig       int // rows of garbage to clear
	softExtra int // the further rows that a piece falls at a time under soft drop
	opening   opening
}

// mode returns what kind of game a replay holds, or refuses it by name.
func (r *replay) mode() (mode, error) {
	c := &r.Config
	softExtras := []int{0, 0, 1, 2, 20}
	version, _ := c.Version.Number()
	softDrop, _ := c.SoftDrop.Number()
	code, hasCode := c.Mode.Number()
	switch {
	case version < 3 || version >= 4:
		return mode{}, unsupported("version", c.Version)
	case c.Ruleset.IsOn():
		return mode{}, unsupported("ruleset", c.Ruleset)
	case c.Randomizer.IsOn():
		return mode{}, unsupported("randomizer", c.Randomizer)
	case softDrop < 0 || softDrop >= float64(len(softExtras)):
		return mode{}, unsupported("soft drop speed", c.SoftDrop)
	case !hasCode || code < 0 || code >= 1<<24:
		return mode{}, unsupported("mode", c.Mode)
	}
	m, err := modeOf(int(code)>>16, int(code)&0xffff)
	m.softExtra = softExtras[int(softDrop)]
	switch {
	case m.purpose == script.Race:
		m.opening = noSOrZFirst
	case version < 3.3:
		m.opening = noSAndZFirst
	}
	return m, err
}

func modeOf(number, variant int) (mode, error) {
	const sprint, otherSprint, cheese, ultra, perfectClears = 0, 1, 3, 5, 8
	sprintLines := []int{40, 20, 100, 1000}
	cheeseRows := []int{10, 18, 100}
	switch {
	case (number == sprint || number == otherSprint) && variant >= 1 && variant <= len(sprintLines):
		return mode{purpose: script.Race, goal: fall.Goal{Lines: sprintLines[variant-1]}}, nil
	case number == cheese && variant >= 1 && variant <= len(cheeseRows):
		return mode{purpose: script.Dig, dig: cheeseRows[variant-1]}, nil
	case number == ultra:
		return mode{purpose: script.Score, goal: fall.Goal{Time: 2 * game.Minute}}, nil
	case number == perfectClears:
		return mode{purpose: script.Attack}, nil
	default:
		return mode{}, fmt.Errorf("%w: its mode is number %d with goal %d, not a sprint, cheese race, ultra or perfect clear mode",
			script.ErrUnsupported, number, variant)
	}
}

func unsupported(what string, value script.Value) error {
	return fmt.Errorf("%w: its %s is %.40q", script.ErrUnsupported, what, value)
}
