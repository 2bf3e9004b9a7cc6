package challenge

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"slices"
	"strings"

	"blockfall/game/place"
	"blockfall/internal/base/playername"
	"blockfall/internal/base/tomldoc"
)

const kindKey tomldoc.Key = "kind"

// kind is the game that a challenge is in.
type kind uint8

const (
	fallKind kind = iota
	placeKind
)

func kindField(k kind) field { return oneOf(kindKey, &k, "fall", "place") }

// dragOfKind returns an empty drag challenge if a file's kind asks for one.
func dragOfKind(v tomldoc.Value) *Drag {
	if strings.EqualFold(v.Text(), "place") {
		return &Drag{}
	}
	return nil
}

// dragFields lists every key of a drag challenge. What has to agree between them is for place.Level.Check.
func (c *Challenge) dragFields() []field {
	d := c.Drag
	all := []field{
		kindField(placeKind),
		textField("id", &c.ID, playername.MaxCaption), textField("title", &c.Title, playername.MaxCaption), textField("hint", &c.Hint, mostHint),
		pictureField("board", &d.Board), dragPiecesField(&d.Pieces), shapesField(&d.Shapes), seedField(&d.Seed),
		count("gem_every", &d.GemEvery, 1, place.MostMoves), count("moves", &d.Moves, 1, place.MostMoves),
		pictureField("waves", &d.Waves), letterField("wave_of", &d.WaveOf), count("wave_every", &d.WaveEvery, 1, place.MostMoves),
		count("flood_every", &d.FloodEvery, 1, place.MostMoves), toggle("guided", &d.Guided), dragAnswerField(&d.Answer),
	}
	for star, goal := range [...]*place.Goal{&d.Goal, &d.Stars[0], &d.Stars[1]} {
		for t := range place.TermCount {
			all = append(all, termField(tomldoc.Key(place.GoalSections()[star]+"."+t.String()), goal, t))
		}
	}
	return all
}

func termField(key tomldoc.Key, goal *place.Goal, t place.Term) field {
	figure, on := (*goal)[t], (*goal)[t] > 0
	f := count(key, &figure, 1, place.MostWanted)
	if t.IsSwitch() {
		f = toggle(key, &on)
	}
	readFigure := f.read
	f.read = func(v tomldoc.Value) error {
		err := readFigure(v)
		if *goal == nil && (on || figure > 0) {
			*goal = place.Goal{}
		}
		if on || figure > 0 {
			(*goal)[t] = max(figure, 1)
		}
		return err
	}
	return f
}

// linesOf returns the lines of a text, or the items of a list.
func linesOf(v tomldoc.Value) []string { return strings.Split(strings.Join(v.List(), "\n"), "\n") }

func wordsOf(v tomldoc.Value) []string { return strings.Fields(strings.Join(v.List(), " ")) }

func textBlock(lines []string) tomldoc.Literal {
	return tomldoc.Literal(`"""` + "\n" + strings.Join(lines, "\n") + "\n" + `"""`)
}

func pictureField(key tomldoc.Key, rows *[]string) field {
	read := func(v tomldoc.Value) error {
		for _, row := range wordsOf(v) {
			*rows = append(*rows, strings.ToUpper(row))
		}
		return nil
	}
	return field{key, read, func() tomldoc.Literal { return textBlock(*rows) }}
}

func letterField(key tomldoc.Key, at *string) field {
	parse := func(v tomldoc.Value) (string, bool) { return strings.ToUpper(v.Text()), len(v.Text()) == 1 }
	return fieldOf(key, at, "one letter", parse, tomldoc.String)
}

func shapesField(at *[]place.Family) field {
	read := func(v tomldoc.Value) error {
		for _, name := range wordsOf(v) {
			*at = append(*at, place.Family(strings.ToLower(name)))
		}
		return nil
	}
	return field{"shapes", read, func() tomldoc.Literal { return tomldoc.String(strings.Trim(fmt.Sprint(*at), "[]")) }}
}

// spellEach spells some pieces or moves, none of which can fail.
func spellEach[T encoding.TextMarshaler](all []T) (texts []string) {
	for _, one := range all {
		text, _ := one.MarshalText()
		texts = append(texts, string(text))
	}
	return texts
}

func dragPiecesField(at *[]place.Piece) field {
	read := func(v tomldoc.Value) error {
		for i, line := range linesOf(v) {
			for text := range strings.FieldsSeq(line) {
				var p place.Piece
				if err := p.UnmarshalText([]byte(text)); err != nil {
					return LineError{i + 1, err}
				}
				*at = append(*at, p)
			}
		}
		return nil
	}
	write := func() tomldoc.Literal {
		var sets []string
		for set := range slices.Chunk(spellEach(*at), place.Slots) {
			sets = append(sets, strings.Join(set, "  "))
		}
		return textBlock(sets)
	}
	return field{"pieces", read, write}
}

// AnswerText spells the answer as a file has it.
func (d *Drag) AnswerText() tomldoc.Literal { return dragAnswerField(&d.Answer).write() }

func dragAnswerField(at *[]place.Move) field {
	read := func(v tomldoc.Value) error {
		if len(v.List()) > place.MostMoves {
			return fmt.Errorf("it has more than %d moves", place.MostMoves)
		}
		*at = make([]place.Move, len(v.List()))
		for i, text := range v.List() {
			if err := (*at)[i].UnmarshalText([]byte(text)); err != nil {
				return LineError{i + 1, err}
			}
		}
		return nil
	}
	return field{AnswerKey, read, func() tomldoc.Literal { return tomldoc.List(spellEach(*at)) }}
}

// complete checks that nothing is missing or at odds.
func (d *Drag) complete(doc *tomldoc.Doc) error {
	flaw := d.Check()
	if flaw == nil && len(d.Answer) == 0 {
		return errors.New(`it has no answer. Add a line such as answer = ["1 a1", "3 c2"] before the first [section]`)
	}
	if flaw == nil {
		return nil
	}
	key := tomldoc.Key(flaw.Key)
	line := doc.Line(key)
	if flaw.Row > 0 {
		line = cmp.Or(doc.LineOf(key, flaw.Row), line)
	}
	if line == 0 {
		return flaw
	}
	return LineError{line, flaw}
}
