package fumen

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"blockfall/game"
)

// A comment is escaped to ASCII as JavaScript's escape does, and packed in groups.
const (
	charactersAGroup = 4
	commentBase      = 96
	maxEscapedBytes  = 1<<12 - 1
	unescaped        = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@*_+-./"
)

var escapedUnit = regexp.MustCompile(`%u[0-9A-Fa-f]{4}|%[0-9A-Fa-f]{2}|[\x00-\x7f]`)

func unescape(escaped string) string {
	var units []uint16
	for _, token := range escapedUnit.FindAllString(escaped, -1) {
		unit := uint64(token[0])
		if len(token) > 1 {
			unit, _ = strconv.ParseUint(strings.TrimPrefix(token[1:], "u"), 16, 16)
		}
		units = append(units, uint16(unit))
	}
	return string(utf16.Decode(units))
}

// escape spells text in ASCII, up to the last whole character that a comment has room for.
func escape(text string) (escaped []byte) {
	for _, r := range text {
		longer := escaped
		for _, unit := range utf16.Encode([]rune{r}) {
			switch {
			case strings.ContainsRune(unescaped, r):
				longer = append(longer, byte(unit))
			case unit < 1<<8:
				longer = fmt.Appendf(longer, "%%%02X", unit)
			default:
				longer = fmt.Appendf(longer, "%%u%04X", unit)
			}
		}
		if len(longer) > maxEscapedBytes {
			break
		}
		escaped = longer
	}
	return escaped
}

// Quiz is a comment that deals pieces, written #Q=[held](falling)queue.
type Quiz struct {
	Held   game.Kind
	Pieces []game.Kind // the falling one first
	Then   string      // after a semicolon: the comment once the pieces are used
}

var quizForm = regexp.MustCompile(`(?is)^#Q=\s*\[\s*([IOTSZJL]?)\s*\]\s*\(\s*([IOTSZJL]?)\s*\)([IOTSZJL\s]*)(?:;(.*))?$`)

// ParseQuiz reads a comment that is a quiz.
func ParseQuiz(comment string) (q Quiz, ok bool) {
	m := quizForm.FindStringSubmatch(comment)
	if m == nil {
		return q, false
	}
	if held, _ := game.ParsePieces(m[1]); len(held) > 0 {
		q.Held = held[0]
	}
	q.Pieces, ok = game.ParsePieces(strings.Join(strings.Fields(m[2]+m[3]), ""))
	q.Then = m[4]
	return q, ok
}

// String returns the quiz as a comment. One with no pieces left is what follows it.
func (q Quiz) String() string {
	if len(q.Pieces) == 0 && q.Held == game.Empty {
		return q.Then
	}
	if len(q.Pieces) == 0 {
		q.Held, q.Pieces = game.Empty, []game.Kind{q.Held}
	}
	text := fmt.Sprintf("#Q=[%s](%s)%s", game.Letters(q.Held), q.Pieces[0], game.Letters(q.Pieces[1:]...))
	if q.Then != "" {
		text += ";" + q.Then
	}
	return text
}

// commentAfter returns the comment that the next page inherits. A quiz moves on
// by the piece that locks, through hold if need be.
func commentAfter(comment string, a action) string {
	q, ok := ParseQuiz(comment)
	if !ok {
		return comment
	}
	used := a.piece.Kind
	switch {
	case a.stay || used == game.Empty || len(q.Pieces) == 0:
	case used == q.Pieces[0]:
		q.Pieces = q.Pieces[1:]
	case used == q.Held:
		q.Held, q.Pieces = q.Pieces[0], q.Pieces[1:]
	case q.Held == game.Empty && len(q.Pieces) > 1 && used == q.Pieces[1]:
		q.Held, q.Pieces = q.Pieces[0], q.Pieces[2:]
	}
	return q.String()
}
