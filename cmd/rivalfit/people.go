package main

import (
	"fmt"
	"io"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/rival/human"
)

type peopleCommand struct {
	Folder string `arg:"" type:"existingdir" help:"Of .ttrm files."`
	Out    string `default:"internal/ai/rival/human/people.toml"`
}

func (c *peopleCommand) Run(out io.Writer) error {
	fitted, leftOut, err := readPeople(c.Folder)
	if err != nil {
		return err
	}
	people := fitPeople(fitted)
	for _, group := range []struct {
		name   string
		people []person
	}{{"fitted", fitted}, {"left out", leftOut}} {
		pieces := piecesOf(group.people)
		machine := human.People{Taste: bot.Table(bot.DuelTable)}
		_, err = fmt.Fprintf(out, "%d people %s, %d pieces: the taste's first choice is theirs in %d %%, and that of the bot's weights in %d %%\n",
			len(group.people), group.name, len(pieces), agreement(people, pieces), agreement(&machine, pieces))
	}
	if err != nil {
		return err
	}
	return writeTOML(c.Out, "# Written by go run ./cmd/rivalfit people. people.go says what each figure is.\n\n", people)
}

func piecesOf(people []person) (all []piece) {
	for _, p := range people {
		all = append(all, p.pieces()...)
	}
	return all
}

func fitPeople(fitted []person) *human.People {
	var people human.People
	for _, p := range fitted {
		manner := mannerOf(p.pieces())
		manner.Piece, manner.Gaps = game.Millis(round(p.pieceTime())), map[human.Gap]human.Habit{}
		people.Manners = append(people.Manners, manner)
	}
	fitTaste(&people, piecesOf(fitted))
	fitMisdrops(&people, piecesOf(fitted))
	for _, b := range slices.Concat(fitted...) {
		b.situate(&people)
	}
	fitRhythm(&people, fitted)
	return &people
}

// habits are the shares of a human.Manner.
type habits struct {
	slides, tapsBack, clockwise, halfTurns, turnFirst, wavers, twirls, lateHolds, lingers mean
	// threeTurns is by the rotation that a piece ends in.
	threeTurns [4]mean
}

func mannerOf(pieces []piece) human.Manner {
	var h habits
	for i := range pieces {
		h.note(&pieces[i])
	}
	oneWay := h.threeTurns[fall.Anticlockwise]
	if h.clockwise.percent() < 50 {
		oneWay = h.threeTurns[fall.Clockwise]
	}
	return human.Manner{
		Slides: h.slides.percent(), TapsBack: h.tapsBack.percent(), Clockwise: h.clockwise.percent(), OneWay: oneWay.percent(),
		HalfTurns: h.halfTurns.percent(), TurnFirst: h.turnFirst.percent(), Wavers: h.wavers.percent(), LateHolds: h.lateHolds.percent(),
		Lingers: h.lingers.percent(), Twirls: h.twirls.percent(),
	}
}

func (h *habits) note(p *piece) {
	var count [fall.ButtonCount]int
	var first fall.Button
	slid, wavered := false, false
	for _, w := range p.waits() {
		b := w.press.button
		if b == fall.Hold {
			h.lateHolds.note(w.gap == human.LateHold)
			count, slid = [fall.ButtonCount]int{}, false
			continue
		}
		if count == ([fall.ButtonCount]int{}) {
			first = b
		}
		count[b]++
		slid, wavered = slid || w.press.slid > 0, wavered || w.gap == human.Back
	}
	if p.seen.Board.IsOver(p.played) {
		h.lingers.note(count[fall.HardDrop] == 0)
		return
	}
	h.wavers.note(wavered)
	switch way, beyond := human.Reach(p.seen.Rules.Spawn(p.played.Kind), p.played); {
	case beyond == 0 && way >= human.ShortestSlide && way < human.SureSlide:
		h.slides.note(slid)
	case beyond == 1 && way >= human.ShortestTapBack:
		h.tapsBack.note(slid)
	}
	h.noteTurns(p.played, count, first)
}

func (h *habits) noteTurns(played moves.Placement, count [fall.ButtonCount]int, first fall.Button) {
	quarters := count[fall.TurnCW] + count[fall.TurnCCW]
	h.twirls.note(quarters >= 4 || quarters > 0 && played.Kind == game.O)
	h.clockwise.sum += float64(count[fall.TurnCW])
	h.clockwise.count += float64(quarters)
	if quarters > 0 && count[fall.Left]+count[fall.Right] > 0 {
		h.turnFirst.note(human.IsTurn(first))
	}
	halfTurned := played
	halfTurned.Rotation ^= fall.HalfTurn
	if halfTurned.Cells() == played.Cells() {
		return
	}
	h.threeTurns[played.Rotation].note(quarters >= 3)
	if played.Rotation == fall.HalfTurn {
		h.halfTurns.note(count[fall.TurnHalf] > 0)
	}
}
