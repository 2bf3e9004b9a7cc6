package challenge

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/base/playername"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/mode"
)

const baseKey tomldoc.Key = "rules.base"

// field is a key of the file, tied to its place in a challenge.
type field struct {
	key   tomldoc.Key
	read  func(tomldoc.Value) error // a LineError counts the items or rows of the value
	write func() tomldoc.Literal
}

// fields lists every key. The base comes first, since the other rules change it.
func (c *Challenge) fields() []field {
	if c.Drag != nil {
		return c.dragFields()
	}
	s, r := &c.Start, &c.Start.Rules
	all := []field{
		baseField(r),
		textField("id", &c.ID, playername.MaxCaption), textField("title", &c.Title, playername.MaxCaption), textField("hint", &c.Hint, mostHint),
		kindField(fallKind),
		boardField(&s.Board),
		piecesField("queue", s.Queue[:MostPieces], func([]game.Kind) {}),
		piecesField("held", []game.Kind{s.Held}, func(held []game.Kind) { s.Held = held[0] }),
		seedField(&s.Seed),
		count("combo", &s.Chains.Clears, 0, 999), count("back_to_back", &s.Chains.HardClears, 0, 999), count("incoming", &s.Waiting, 0, game.Height),
		answerField(&c.Answer),
		toggle("rules.hold", &r.Hold), toggle("rules.half_turn", &r.HalfTurn), count("rules.previews", &r.Previews, 0, 6),
		oneOf("rules.kicks", &r.Kicks, "none", "srs", "srs+"), oneOf("rules.spins", &r.Spins, "usual", "none", "t", "all"),
		oneOf("rules.attack", &r.Attack, "usual", "guideline", "league"), toggle("rules.four_wide", &r.Garbage.FourWide),
	}
	return slices.Concat(all, termFields("goal", c.Goal.Terms()), c.Limits.fields("limits"),
		c.StarLimits[0].fields("second_star"), c.StarLimits[1].fields("third_star"), c.Level.fields())
}

func termFields(section tomldoc.Key, terms []Term) (all []field) {
	for _, t := range terms {
		if key := section + "." + tomldoc.Key(t.Name); t.On != nil {
			all = append(all, toggle(key, t.On))
		} else {
			all = append(all, count(key, t.Count, 1, t.Most))
		}
	}
	return all
}

func (l *Limits) fields(section tomldoc.Key) []field {
	return []field{count(section+".pieces", &l.Pieces, 1, MostPieces), count(section+".seconds", &l.Seconds, 1, mostSeconds), count(section+".keys", &l.Keys, 1, 9999)}
}

func notAllowed(v tomldoc.Value, allowed string) error {
	return fmt.Errorf("it cannot be %.30q. Allowed: %s", v.AsTyped(), allowed)
}

// fieldOf ties a key to a value that is either right or wrong as a whole. allowed says what is right.
func fieldOf[T any](key tomldoc.Key, at *T, allowed string, parse func(tomldoc.Value) (T, bool), write func(T) tomldoc.Literal) field {
	read := func(v tomldoc.Value) error {
		value, ok := parse(v)
		if !ok {
			return notAllowed(v, allowed)
		}
		*at = value
		return nil
	}
	return field{key, read, func() tomldoc.Literal { return write(*at) }}
}

func count(key tomldoc.Key, at *int, least, most int) field {
	parse := func(v tomldoc.Value) (int, bool) {
		n, ok := v.Number("")
		return int(n), ok && n == float64(int(n)) && int(n) >= least && int(n) <= most
	}
	return fieldOf(key, at, fmt.Sprint(least, " to ", most), parse, tomldoc.Int)
}

func seedField(at *uint64) field {
	parse := func(v tomldoc.Value) (uint64, bool) {
		seed, err := strconv.ParseUint(v.Text(), 10, 63)
		return seed, err == nil
	}
	return fieldOf("seed", at, "a whole number", parse, func(seed uint64) tomldoc.Literal { return tomldoc.Literal(fmt.Sprint(seed)) })
}

func toggle(key tomldoc.Key, at *bool) field {
	return fieldOf(key, at, "true, false", tomldoc.Value.Bool, tomldoc.Bool)
}

func oneOf[T ~uint8](key tomldoc.Key, at *T, names ...string) field {
	parse := func(v tomldoc.Value) (T, bool) {
		i := slices.Index(names, strings.ToLower(v.Text()))
		return T(i), i >= 0
	}
	return fieldOf(key, at, strings.Join(names, ", "), parse, func(i T) tomldoc.Literal { return tomldoc.String(names[i]) })
}

func baseField(r *fall.Rules) field {
	base := mode.BaseOf(*r)
	f := oneOf(baseKey, &base, mode.BaseNames()...)
	readName := f.read
	f.read = func(v tomldoc.Value) error {
		err := readName(v)
		*r = base.Rules()
		return err
	}
	return f
}

// sentence returns a stranger's text as one line that is safe to show.
func sentence(text string) string {
	return playername.Line(strings.Join(strings.Fields(text), " "), mostHint)
}

func textField(key tomldoc.Key, at *string, most int) field {
	parse := func(v tomldoc.Value) (string, bool) {
		text, length := sentence(v.Text()), uniseg.GraphemeClusterCount(strings.Join(strings.Fields(v.Text()), " "))
		return text, !v.IsList() && text != "" && length <= most
	}
	return fieldOf(key, at, fmt.Sprintf("1 to %d characters", most), parse, tomldoc.String)
}

// piecesField fills a list of pieces from its front, and then hands it to set.
func piecesField(key tomldoc.Key, into []game.Kind, set func([]game.Kind)) field {
	read := func(v tomldoc.Value) error {
		letters := strings.Join(strings.Fields(strings.Join(v.List(), "")), "")
		pieces, ok := game.ParsePieces(letters)
		if !ok || len(pieces) > len(into) {
			return notAllowed(v, fmt.Sprintf("up to %d of I, O, T, S, Z, J and L", len(into)))
		}
		copy(into, pieces)
		set(into)
		return nil
	}
	return field{key, read, func() tomldoc.Literal { return tomldoc.String(game.Letters(into...)) }}
}

// boardField is a picture, in which G is a gem.
func boardField(at *game.Grid) field {
	read := func(v tomldoc.Value) error {
		rows := strings.Fields(strings.ToUpper(strings.Join(v.List(), " ")))
		for i, row := range rows {
			if _, err := game.ParseMarkedGrid(row); err != nil {
				return LineError{i + 1, fmt.Errorf("%.30q is no row. Write %d cells, each a dot, an X, a G or a piece's letter", row, game.Width)}
			}
			if !strings.Contains(row, ".") {
				return LineError{i + 1, errors.New("this row is full, and would have cleared")}
			}
		}
		if len(rows) > fall.VisibleRows {
			return fmt.Errorf("it has %d rows, and the most is %d", len(rows), fall.VisibleRows)
		}
		*at, _ = game.ParseMarkedGrid(strings.Join(rows, " "))
		return nil
	}
	return field{"board", read, func() tomldoc.Literal { return tomldoc.Literal(`"""` + "\n" + at.String() + `"""`) }}
}

func answerField(at *[]moves.Placement) field {
	read := func(v tomldoc.Value) error {
		if len(v.List()) > MostPieces {
			return fmt.Errorf("it has more than %d moves", MostPieces)
		}
		for i, text := range v.List() {
			move, err := ParseMove(text)
			if err != nil {
				return LineError{i + 1, err}
			}
			*at = append(*at, move)
		}
		return nil
	}
	write := func() tomldoc.Literal {
		text := tomldoc.Literal("[\n")
		for _, move := range *at {
			text += "  " + tomldoc.String(Spell(move)) + ",\n"
		}
		return text + "]"
	}
	return field{AnswerKey, read, write}
}
