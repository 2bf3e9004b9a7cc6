package problem

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/record/challenge"
)

const header = "# Made by cmd/problems: id, theme, rating, goal, board, held piece, queue, back-to-back, answer.\n"

// Of returns the challenge of reaching a goal with all of a hand. Any garbage that it asks to block waits.
func Of(board *game.Grid, hand moves.Hand, backToBack int, goal challenge.Goal) *challenge.Challenge {
	start := fall.Setup{Rules: Rules(), Board: *board, Held: hand.Held, Chains: fall.Chains{HardClears: backToBack}, Waiting: goal.Block}
	copy(start.Queue[:], hand.Queue)
	return &challenge.Challenge{Start: start, Goal: goal, Limits: challenge.Limits{Pieces: len(hand.Queue) + len(game.Letters(hand.Held))}}
}

// New returns a challenge as a problem.
func New(c *challenge.Challenge, theme Theme, rating int) *Problem {
	var terms, answer []string
	for _, t := range c.Goal.Terms() {
		switch {
		case t.IsAsked() && t.On != nil:
			terms = append(terms, t.Name)
		case t.IsAsked():
			terms = append(terms, fmt.Sprint(t.Name, "=", *t.Count))
		}
	}
	for _, move := range c.Answer {
		answer = append(answer, challenge.Spell(move))
	}
	s := &c.Start
	asked := strings.Join([]string{
		strings.Join(terms, " "), strings.Join(s.Board.Rows(), " "),
		game.Letters(s.Held), game.Letters(s.Queue.Pieces()...), strconv.Itoa(s.Chains.HardClears),
	}, "\t")
	hash := fnv.New32a()
	hash.Write([]byte(asked))
	return &Problem{ID: ID(fmt.Sprintf("p-%08x", hash.Sum32())), Theme: theme, Rating: rating, position: asked + "\t" + strings.Join(answer, ",")}
}

// File returns the text that holds some problems.
func File(problems []*Problem) string {
	var text strings.Builder
	text.WriteString(header)
	for _, p := range slices.SortedFunc(slices.Values(problems), func(a, b *Problem) int { return cmp.Or(a.Rating-b.Rating, cmp.Compare(a.ID, b.ID)) }) {
		fmt.Fprintf(&text, "%s\t%s\t%d\t%s\n", p.ID, p.Theme, p.Rating, p.position)
	}
	return text.String()
}

func parse(text string) (problems []*Problem, err error) {
	for line := range strings.Lines(strings.TrimPrefix(text, header)) {
		fields := strings.SplitN(strings.TrimRight(line, "\r\n"), "\t", 4)
		if len(fields) < 4 || !slices.Contains(Themes(), Theme(fields[1])) {
			return nil, fmt.Errorf("%.40q is no problem", line)
		}
		rating, err := strconv.Atoi(fields[2])
		if err != nil {
			return nil, err
		}
		problems = append(problems, &Problem{ID: ID(fields[0]), Theme: Theme(fields[1]), Rating: rating, position: fields[3]})
	}
	return problems, nil
}

func (p *Problem) read() (*challenge.Challenge, error) {
	fields := strings.Split(p.position, "\t")
	if len(fields) != 6 {
		return nil, fmt.Errorf("%s has %d fields for its position", p.ID, len(fields))
	}
	goal, wrongGoal := readGoal(fields[0])
	board, wrongBoard := game.ParseGrid(fields[1])
	hand, wrongHand := readHand(fields[2], fields[3])
	backToBack, wrongChain := strconv.Atoi(fields[4])
	c := Of(&board, hand, backToBack, goal)
	c.ID = string(p.ID)
	err := cmp.Or(wrongGoal, wrongBoard, wrongHand, wrongChain, c.Start.Check())
	for text := range strings.SplitSeq(fields[5], ",") {
		move, wrong := challenge.ParseMove(text)
		c.Answer, err = append(c.Answer, move), cmp.Or(err, wrong)
	}
	return c, err
}

func readHand(held, queue string) (hand moves.Hand, err error) {
	pieces, ok := game.ParsePieces(held + queue)
	if !ok || len(held) > 1 || queue == "" || len(pieces) > MostPieces {
		return hand, errors.New("it has no such pieces")
	}
	hand.Queue = pieces[len(held):]
	if held != "" {
		hand.Held = pieces[0]
	}
	return hand, nil
}

func readGoal(text string) (goal challenge.Goal, err error) {
	terms := goal.Terms()
	for written := range strings.FieldsSeq(text) {
		name, count, _ := strings.Cut(written, "=")
		switch i := slices.IndexFunc(terms, func(t challenge.Term) bool { return t.Name == name }); {
		case i < 0:
			return goal, fmt.Errorf("%.20q is no term", name)
		case terms[i].On != nil:
			*terms[i].On = true
		default:
			*terms[i].Count, err = strconv.Atoi(count)
		}
		if err != nil {
			return goal, err
		}
	}
	return goal, nil
}
