package place

import "blockfall/game"

// A search values a position in whole numbers, in which a line that the goal needs is worth about 200.
const (
	blockCost   = 13   // for each taken cell
	edgeCost    = 13   // for each side that a free cell shares with a taken one
	pitCost     = 10   // for each free cell with no free neighbour
	pitGaps     = 2    // how many more free cells such a one counts as, in its lines
	noRoomCost  = 900  // for each piece in the tray that fits nowhere
	bulkyCost   = 60   // for each large shape that may come, and would fit nowhere
	urgency     = 700  // is shared among the units that a term still lacks, so the last gem is worth a detour
	emptyWorth  = 1500 // of an empty board, in an endless game
	wholeEffort = 100
)

// nearness is how much of the work on a line is done, in hundredths, by its free cells. It is 0 for one that cannot clear.
var nearness = [Size + 1]int{0, 70, 48, 32, 21, 13, 8, 4, 2, 1, 0}

// worths is the value of one unit of each term.
var worths = [TermCount]int{
	Picture: 60, Gems: 200, Ice: 240, Lines: 90, Rows: 110, Columns: 110, AtOnce: 300, Doubles: 450, Crosses: 450,
	Streak: 300, Combo: 200, Empty: 0, Score: 1,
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
		v.aims = []aim{{Want{Combo, p.stats.Streak + Slots + 1}, 120}, {Want{Lines, p.stats.Lines + Size}, 40}}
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
		return 60
	default:
		return urgency
	}
}

// survey is the nearness of every line.
type survey struct{ rows, columns [Size]int }

func surveyOf(free cells) (s survey) {
	pits := pitsOf(free)
	near := func(line cells) int {
		return nearness[min(free.and(line).count()+pitGaps*pits.and(line).count(), Size)]
	}
	for n := range Size {
		s.rows[n], s.columns[n] = near(firstRow.movedTo(game.Point{Y: n})), near(firstColumn.up(uint(n)))
	}
	return s
}

// pitsOf returns the free cells that have no free neighbour.
func pitsOf(free cells) cells {
	return free.andNot(free.up(1).or(free.down(1)).or(free.up(stride)).or(free.down(stride)))
}

// toward adds up how near each of some cells is to being cleared.
func (s *survey) toward(targets cells) (sum int) {
	for p := range targets.all() {
		sum += max(s.rows[p.Y], s.columns[p.X])
	}
	return sum
}

// promise adds up lines so that one that is nearly full counts for more than two that are half so.
func promise(nearness *[Size]int) (sum int) {
	for _, n := range nearness {
		sum += n * n
	}
	return sum / 80
}

// together returns the mean nearness of the best n lines that lie side by side, and have a straight gap across them all.
func (s *survey) together(n int, free cells) (best int) {
	upright, level := free, free
	for range min(n, Size) - 1 {
		upright, level = upright.and(upright.down(stride)), level.and(level.down(1))
	}
	for i := 0; i+n <= Size; i++ {
		rows, columns := 0, 0
		for j := i; j < i+n; j++ {
			rows, columns = rows+s.rows[j], columns+s.columns[j]
		}
		best = max(best, rows*oneIf(!upright.and(firstRow.movedTo(game.Point{Y: i})).empty()), columns*oneIf(!level.and(firstColumn.up(uint(i))).empty()))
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
		return got + (120*p.cracked.count()+s.toward(p.ice.or(p.cracked)))/2
	case Rows:
		return got + promise(&s.rows)
	case Columns:
		return got + promise(&s.columns)
	case AtOnce:
		return 2 * w.Figure * s.together(w.Figure, free)
	case Doubles:
		return got + s.together(2, free)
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
	if p.stage == nil {
		sum += p.Got(Empty) * emptyWorth * wholeEffort
	}
	return sum/wholeEffort - v.clutter(p, free)
}

// clutter is how awkward the free cells are for the pieces in the tray, and for those to come.
func (v *valuer) clutter(p *position, free cells) int {
	edges := 2 * (free.andNot(free.up(1)).count() + free.andNot(free.up(stride)).count())
	cost := edgeCost*edges + pitCost*pitsOf(free).count() - blockCost*free.count()
	for slot, piece := range p.tray {
		cost += noRoomCost * oneIf(piece.Shape != 0 && p.placesFor(slot).empty())
	}
	for _, shape := range v.bulky {
		cost += bulkyCost * oneIf(p.taken.places(shape).empty())
	}
	return cost
}
