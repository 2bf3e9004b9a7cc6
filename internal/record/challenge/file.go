package challenge

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/base/playername"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/record/mode"
)

// The limits of a challenge's file.
const (
	MaxFileBytes = 32 << 10
	MostPieces   = 80
	mostHint     = 200 // characters
	fileVersion  = 1
)

// AnswerKey holds a file's answer.
const AnswerKey tomldoc.Key = "answer"

// IsFile reports whether a document is meant as a challenge, and not as a custom game.
func IsFile(doc *tomldoc.Doc) bool {
	return doc.Line(AnswerKey)+doc.Line("board")+doc.Line("queue") > 0
}

// LineError is what is wrong on a line of a file.
type LineError struct {
	Line  int
	Cause error
}

func (e LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

// Read returns the challenge of a file, or the first thing that is wrong in it. Whether its answer wins is for the referee.
func Read(file tomldoc.File) (*Challenge, error) {
	doc := file.Doc
	switch {
	case len(doc.Bytes()) > MaxFileBytes:
		return nil, fmt.Errorf("it is larger than %d kB", MaxFileBytes>>10)
	case doc.Version() > fileVersion:
		return nil, errors.New("it is from a newer version of Blockfall")
	case doc.NotUTF8() != nil:
		return nil, LineError{doc.NotUTF8()[0], errors.New("it is not in UTF-8. Save the file as UTF-8")}
	case doc.Skipped() != nil:
		return nil, LineError{doc.Skipped()[0], errors.New("it cannot be read. Write name = value, [section] or # note")}
	}
	name := playername.Caption(file.Name)
	c := &Challenge{ID: name, Title: name, Start: fall.Setup{Rules: fall.Modern()}}
	values := doc.Values()
	c.Drag = dragOfKind(values[kindKey])
	delete(values, tomldoc.VersionKey)
	for _, f := range c.fields() {
		v, given := values[f.key]
		if !given {
			continue
		}
		delete(values, f.key)
		if err := f.read(v); err != nil {
			wrong := LineError{Line: doc.Line(f.key), Cause: fmt.Errorf("%s: %w", f.key, err)}
			if within, isWithin := errors.AsType[LineError](err); isWithin {
				wrong = LineError{doc.LineOf(f.key, within.Line), fmt.Errorf("%s: %w", f.key, within.Cause)}
			}
			return nil, wrong
		}
	}
	if unknown := slices.Sorted(maps.Keys(values)); unknown != nil {
		return nil, LineError{doc.Line(unknown[0]), c.misplaced(unknown[0])}
	}
	return c, c.complete(doc)
}

// misplaced says where a key belongs, if it does anywhere.
func (c *Challenge) misplaced(key tomldoc.Key) error {
	name := key[strings.LastIndex(string(key), ".")+1:]
	for _, f := range c.fields() {
		section, isInside := strings.CutSuffix(string(f.key), "."+string(name))
		switch {
		case f.key == name:
			return fmt.Errorf("%s has to come before the first [section]", name)
		case isInside:
			return fmt.Errorf("%s has to come under [%s]", name, section)
		}
	}
	return fmt.Errorf("%.40s is not part of a challenge", key)
}

// complete checks that nothing is missing or at odds, and gives the limit on pieces its default.
func (c *Challenge) complete(doc *tomldoc.Doc) error {
	hand := c.Hand()
	switch {
	case c.Drag != nil:
		return c.Drag.complete(doc)
	case !slices.ContainsFunc(c.Goal.Terms(), Term.IsAsked):
		return errors.New("it has no goal. Add [goal], and a line such as lines = 2")
	case c.Answer == nil:
		return errors.New(`it has no answer. Add a line such as answer = ["T d2 e2 f2 e1"] before the first [section]`)
	case len(hand.Queue) == 0 && doc.Line("seed") == 0:
		return errors.New(`it has no pieces. Add a line such as queue = "TIO" before the first [section]`)
	case c.IsFinite() && doc.Line("seed") > 0:
		return LineError{doc.Line("seed"), errors.New("seed has no effect with a queue")}
	case c.Limits.Pieces > 0 && c.Limits.Pieces < len(c.Answer):
		return LineError{doc.Line("limits.pieces"), fmt.Errorf("the limit is %d, and the answer has %d moves", c.Limits.Pieces, len(c.Answer))}
	case c.Limits.Pieces == 0 && (!c.Goal.Earns() || c.Goal.Outline):
		c.Limits.Pieces = len(c.Answer)
	}
	if given := len(hand.Queue) + len(game.Letters(hand.Held)); c.IsFinite() {
		c.Limits.Pieces = min(cmp.Or(c.Limits.Pieces, given), given, MostPieces)
	}
	return c.checkLevel()
}

// File returns the challenge as a person can edit it. It leaves out what is as usual.
func (c *Challenge) File() []byte {
	usual := Challenge{Start: fall.Setup{Rules: mode.BaseOf(c.Start.Rules).Rules()}}
	if c.Drag != nil {
		usual.Drag = &Drag{}
	}
	var b strings.Builder
	fmt.Fprintf(&b, "# A challenge for Blockfall. Drop this file on its window to play.\n%s = %d\n", tomldoc.VersionKey, fileVersion)
	var sections []string
	lines := map[string]string{}
	for i, f := range c.fields() {
		value := f.write()
		isNeeded := f.key == baseKey || f.key == "seed" && c.Start.Queue[0] == game.Empty && c.Drag == nil || f.key == kindKey && c.Drag != nil
		if value == usual.fields()[i].write() && !isNeeded {
			continue
		}
		section, name, inSection := strings.Cut(string(f.key), ".")
		if !inSection {
			fmt.Fprintf(&b, "%s = %s\n", f.key, value)
			continue
		}
		if lines[section] == "" {
			sections = append(sections, section)
		}
		lines[section] += fmt.Sprintf("%s = %s\n", name, value)
	}
	for _, section := range sections {
		fmt.Fprintf(&b, "\n[%s]\n%s", section, lines[section])
	}
	return []byte(b.String())
}
