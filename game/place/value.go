package place

import "blockfall/game"

// A search values a position in whole numbers, in which a line that the goal needs is worth about 100.
const (
	edgeCost    = 4   // for each side that a free cell shares with a taken one
	pitCost     = 10  // for each free cell with no free neighbour
	noRoomCost  = 160 // for each piece in the tray that fits nowhere
	bulkyCost   = 35  // for each large shape that may come, and would fit nowhere
	urgency     = 500 // is shared among the units that a term still lacks, so the last gem is worth a detour
	wholeEffort = 100
)

// nearness is how much of the work on a line is done, in hundredths, by its free cells. It is 0 for one that cannot clear.
var nearness = [Size + 1]int{0, 70, 57, 45, 35, 26, 18, 11, 5, 2, 0}

// worths is the value of one unit of each term.
var worths = [TermCount]int{
	Picture: 35, Gems: 110, Ice: 150, Lines: 90, Rows: 110, Columns: 110, AtOnce: 150, Doubles: 260, Crosses: 260,
	Streak: 110, Combo: 90, Empty: 0, Score: 1,
}

var bulkyShapes = [...]Shape{ShapeOf("XXX", "XXX", "XXX"), ShapeOf("XXXXX"), ShapeOf("X", "X", "X", "X", "X")}

// aim is a term that a search plays for, and what one unit of it is worth.
type aim struct {
	Want
	worth int
}

// valuer values the positions that follow from one.
type valuer struct {
	aims  []aim
	bulky []Shape
}

// valuerFor plays for a level's goal and, by a share in hundredths, for its stars. It plays an endless game for points.
func valuerFor(p *position, forStars int) (v valuer) {
	for _, shape := range bulkyShapes {
		for _, f := range p.forms() {
			if f.shape == shape {
				v.bulky = append(v.bulky, shape)
				break
			}
		}
	}
	if p.stage == nil {
		v.aims = []aim{{Want{Combo, p.stats.Streak + Slots + 1}, 40}, {Want{Lines, p.stats.Lines + Size}, 30}}
		return v
	}
	for star, wants := range p.stage.wants {
		share := wholeEffort
		if star > 0 {
			share = forStars
		}
		for _, w := range wants {
			if lacks := w.Figure - p.Got(w.Term); lacks > 0 && w.Term != Spare {
				v.aims = append(v.aims, aim{w, max((worths[w.Term]+urgencyOf(w.Term)/lacks)*share/wholeEffort, 1)})
			}
		}
	}
	return v
}

func urgencyOf(t Term) int {
	switch t {
	case Score, Streak, Combo, AtOnce:
		return 0
	case Empty:
		return 40
	default:
		return urgency
	}
}

// survey is the nearness of every line.
type survey struct{ rows, columns [Size]int }

func surveyOf(free cells) (s survey) {
	for n := range Size {
		s.rows[n] = nearness[free.and(firstRow.movedTo(game.Point{Y: n})).count()]
		s.columns[n] = nearness[free.and(firstColumn.up(uint(n))).count()]
	}
	return s
}

// toward adds up how near each of some cells is to being cleared.
func (s *survey) toward(targets cells) (sum int) {
	for p := range targets.all() {
		row, column := s.rows[p.Y], s.columns[p.X]
		sum += max(row, column) + min(row, column)/8
	}
	return sum
}

// promise adds up lines so that one that is nearly full counts for more than two that are half so.
func promise(nearness *[Size]int) (sum int) {
	for _, n := range nearness {
		sum += n * n
	}
	return sum / 130
}

// together returns the mean nearness of the best n lines that lie side by side.
func (s *survey) together(n int) (best int) {
	rows, columns := 0, 0
	for i := range Size {
		rows, columns = rows+s.rows[i], columns+s.columns[i]
		if i >= n {
			rows, columns = rows-s.rows[i-n], columns-s.columns[i-n]
		}
		best = max(best, rows, columns)
	}
	return best / n
}

// crossing returns the mean nearness of the best row and column that meet in a free cell.
func (s *survey) crossing(free cells) (best int) {
	for p := range free.all() {
		best = max(best, s.rows[p.Y]+s.columns[p.X])
	}
	return best / 2
}

// progress returns how far a position has come with a want, in hundredths of its units.
func (s *survey) progress(p *position, w Want, free cells) int {
	got := p.Going(w.Term) * wholeEffort
	switch w.Term {
	case Picture:
		return got + s.toward(p.picture)
	case Gems:
		return got + s.toward(p.gems.andNot(p.ice)) + s.toward(p.gems.and(p.ice))/2 + 20*p.gems.and(p.cracked).count()
	case Ice:
		return got + (wholeEffort*p.cracked.count()+s.toward(p.ice.or(p.cracked)))/2
	case Rows:
		return got + promise(&s.rows)
	case Columns:
		return got + promise(&s.columns)
	case AtOnce:
		return 2 * w.Figure * s.together(w.Figure)
	case Doubles:
		return got + s.together(2)
	case Crosses:
		return got + s.crossing(free)
	case Empty:
		return s.toward(p.blocks()) - wholeEffort*p.blocks().count()
	case Score:
		return got + (10+10*p.stats.Streak)*(promise(&s.rows)+promise(&s.columns)+40*p.comboLeft)
	case Combo:
		return got + (promise(&s.rows)+promise(&s.columns))/2 + 12*p.comboLeft
	case Pieces:
		return 0
	default:
		return got + (promise(&s.rows)+promise(&s.columns))*2/3
	}
}

func (v *valuer) value(p *position) (sum int) {
	free := wholeBoard.andNot(p.taken)
	s := surveyOf(free)
	for _, a := range v.aims {
		switch {
		case p.Got(a.Term) < a.Figure || p.stage == nil:
			sum += s.progress(p, a.Want, free) * a.worth
		case a.Term == Score:
			sum += (a.Figure + 200) * wholeEffort * a.worth
		default:
			// A term that is met is worth more than any way towards it.
			sum += 2 * (a.Figure + 1) * wholeEffort * a.worth
		}
	}
	return sum/wholeEffort - v.clutter(p, free)
}

// clutter is how awkward the free cells are for the pieces in the tray, and for those to come.
func (v *valuer) clutter(p *position, free cells) int {
	left, right, under, over := free.up(1), free.down(1), free.up(stride), free.down(stride)
	edges := free.andNot(left).count() + free.andNot(under).count()
	cost := 2*edgeCost*edges + pitCost*free.andNot(left.or(right).or(under).or(over)).count() - free.count()
	for slot, piece := range p.tray {
		cost += noRoomCost * oneIf(piece.Shape != 0 && p.placesFor(slot).empty())
	}
	for _, shape := range v.bulky {
		cost += bulkyCost * oneIf(p.taken.places(shape).empty())
	}
	return cost
}
