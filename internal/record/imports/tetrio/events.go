package tetrio

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"iter"

	"blockfall/internal/record/imports/script"
)

// maxEvents is for all the games in a file. No file of real events is large enough to reach it.
const maxEvents = 500_000

type event struct {
	Frame float64         `json:"frame"`
	Type  string          `json:"type"`
	Data  json.RawMessage `json:"data"`
}

// keyEvent is the data of a keydown or a keyup.
type keyEvent struct {
	Key      string       `json:"key"`
	Subframe float64      `json:"subframe"`
	Hoisted  script.Value `json:"hoisted"` // the key was down before the start
}

// message is the data of an ige event, which came from the server.
type message struct {
	ID   script.Value `json:"id"`
	Type string       `json:"type"`
	Data struct {
		attackBody
		// The old layout has one more wrapper, so that the body is here.
		Data attackBody `json:"data"`
	} `json:"data"`
}

// attackBody is an attack from the opponent, if its Type is garbage.
type attackBody struct {
	Type   string       `json:"type"`
	Rows   float64      `json:"amt"`
	ID     script.Value `json:"cid"`
	Seen   float64      `json:"ackiid"` // the last of our attacks that the opponent knew of
	Column float64      `json:"column"` // the hole, in version 15
}

// unwrapped returns a message's kind and body in either layout.
func (m *message) unwrapped() (kind string, body attackBody) {
	if m.Data.Data.Type == "" {
		return m.Type, m.Data.attackBody
	}
	body = m.Data.Data
	body.ID = cmp.Or(m.Data.ID, body.ID)
	return m.Data.Type, body
}

// events yields a game's events in the file's order. It decodes one at a time, since all of
// them together can take many times the file's size.
func (rec *record) events(used *usage) iter.Seq2[event, error] {
	return func(yield func(event, error) bool) {
		decoder := json.NewDecoder(bytes.NewReader(rec.Events))
		if opening, _ := decoder.Token(); opening != json.Delim('[') {
			yield(event{}, fmt.Errorf("%w: the game has no events", script.ErrDamaged))
			return
		}
		for decoder.More() {
			used.events++
			if used.events > maxEvents {
				yield(event{}, fmt.Errorf("%w: it has more than %d events", script.ErrTooLarge, maxEvents))
				return
			}
			var e event
			if err := decoder.Decode(&e); err != nil && !script.IsWrongType(err) {
				yield(event{}, fmt.Errorf("%w: an event is malformed", script.ErrDamaged))
				return
			}
			if !yield(e, nil) {
				return
			}
		}
	}
}
