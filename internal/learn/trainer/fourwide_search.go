package trainer

import (
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
)

// comboSearch finds runs of clears. A four-wide has few boards, so it remembers the ways on from each.
type comboSearch struct {
	generator *moves.Generator
	walls     moves.Board
	ways      map[comboWay][]moves.Placement
	deadEnds  map[comboState]bool
}

type comboWay struct {
	board moves.Board
	kind  game.Kind
}

type comboState struct {
	comboWay // with the held piece
	left     int
}

func newComboSearch(rules fall.Rules, walls moves.Board) *comboSearch {
	return &comboSearch{generator: moves.NewGenerator(rules), walls: walls, ways: map[comboWay][]moves.Placement{}, deadEnds: map[comboState]bool{}}
}

func (s *comboSearch) plan(board moves.Board, hand moves.Hand, clears int) (plan []moves.Placement, found bool) {
	clear(s.deadEnds)
	return s.from(board, hand, clears)
}

func (s *comboSearch) from(board moves.Board, hand moves.Hand, clears int) (plan []moves.Placement, found bool) {
	key := comboState{comboWay{board, hand.Held}, len(hand.Queue)}
	if clears == 0 || s.deadEnds[key] {
		return nil, clears == 0
	}
	for kind, rest := range hand.Choices() {
		for _, move := range s.waysOn(comboWay{board, kind}) {
			after := board
			after.Lock(move)
			plan, found = s.from(after.With(s.walls), rest, clears-1)
			if found {
				return slices.Insert(plan, 0, move), true
			}
		}
	}
	s.deadEnds[key] = true
	return nil, false
}

// waysOn returns the placements that clear a row.
func (s *comboSearch) waysOn(way comboWay) []moves.Placement {
	ways, known := s.ways[way]
	if !known {
		ways = slices.DeleteFunc(s.generator.Append(nil, &way.board, s.generator.Spawn(way.kind)), func(move moves.Placement) bool {
			return way.board.With(move.Footprint()).FullRows() == 0
		})
		s.ways[way] = ways
	}
	return ways
}
