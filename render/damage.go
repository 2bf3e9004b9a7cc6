package render

import (
	"image"
	"slices"
)

const (
	// mostAreas bounds the passes over a picture's marks.
	mostAreas = 16
	// slack is how many unchanged pixels are worth repainting to save a pass.
	slack = 64 * 64
)

// differ finds where two pictures differ. It keeps its buffers, so a frame allocates nothing.
type differ struct {
	areas []image.Rectangle

	places map[markKey]int // in the first picture
	chain  []link
	tails  []int // for each length, the link that ends the best chain of that length
}

// markKey tells nearly all the marks of a picture apart, and is quick to hash.
type markKey struct {
	bounds image.Rectangle
	color  Color
}

// link is a mark that both pictures have, with its place in each.
type link struct {
	before, after int
	previous      int // the link before it in its chain, or -1
}

// between returns rectangles outside which two pictures are the same. They may overlap, and last until the next call.
//
// A pixel stays as it is if the same marks cover it in the same order. So this finds the longest chain of marks
// that both pictures have in one order, and takes all others for changed, however far the chain has shifted.
func (d *differ) between(before, after []mark) []image.Rectangle {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	d.areas = d.areas[:0]
	for at := d.longestChain(before, after); at >= 0; at = d.chain[at].previous {
		kept := d.chain[at]
		d.addMarks(before[kept.before+1:])
		d.addMarks(after[kept.after+1:])
		before, after = before[:kept.before], after[:kept.after]
	}
	d.addMarks(before)
	d.addMarks(after)
	return d.areas
}

// longestChain returns the chain's last link, or -1. It is patience sorting.
func (d *differ) longestChain(before, after []mark) (last int) {
	if d.places == nil {
		d.places = map[markKey]int{}
	}
	clear(d.places)
	for i := range before {
		d.places[markKey{before[i].bounds, before[i].color}] = i
	}
	// The empty chain comes first.
	d.chain, d.tails = d.chain[:0], append(d.tails[:0], -1)
	for i := range after {
		place, found := d.places[markKey{after[i].bounds, after[i].color}]
		if !found || before[place] != after[i] {
			continue
		}
		length, _ := slices.BinarySearchFunc(d.tails[1:], place, func(tail, place int) int { return d.chain[tail].before - place })
		d.chain = append(d.chain, link{before: place, after: i, previous: d.tails[length]})
		if length+1 == len(d.tails) {
			d.tails = append(d.tails, 0)
		}
		d.tails[length+1] = len(d.chain) - 1
	}
	return d.tails[len(d.tails)-1]
}

func (d *differ) addMarks(marks []mark) {
	for i := range marks {
		d.add(marks[i].bounds)
	}
}

// add joins a rectangle to each area with which it wastes little, and to the nearest if there is no room for another.
func (d *differ) add(r image.Rectangle) {
	for len(d.areas) > 0 {
		nearest, least := 0, 0
		for i, area := range d.areas {
			if waste := pixelsIn(area.Union(r)) - pixelsIn(area) - pixelsIn(r); i == 0 || waste < least {
				nearest, least = i, waste
			}
		}
		if least > slack && len(d.areas) < mostAreas {
			break
		}
		r = r.Union(d.areas[nearest])
		d.areas = slices.Delete(d.areas, nearest, nearest+1)
	}
	d.areas = append(d.areas, r)
}

func pixelsIn(r image.Rectangle) int { return r.Dx() * r.Dy() }

// painted is the picture that is on something which keeps its pixels between frames.
type painted struct {
	marks  []mark
	differ differ
}

// update calls paint for each mark that shows in each area where a canvas differs from the picture, and returns those areas.
func (p *painted) update(c *Canvas, paint func(area image.Rectangle, m *mark)) []image.Rectangle {
	areas := p.differ.between(p.marks, c.marks)
	for i := range areas {
		areas[i] = areas[i].Intersect(image.Rectangle{Max: c.view.size})
	}
	areas = slices.DeleteFunc(areas, image.Rectangle.Empty)
	for _, area := range areas {
		// Nothing under the last mark that hides the whole area needs painting.
		first := len(c.marks) - 1
		for first > 0 && !c.marks[first].hides(area) {
			first--
		}
		for i := first; i < len(c.marks); i++ {
			if m := &c.marks[i]; m.bounds.Overlaps(area) {
				paint(area, m)
			}
		}
	}
	p.marks = append(p.marks[:0], c.marks...)
	return areas
}
