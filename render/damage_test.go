package render

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

// damage returns the box round all that is repainted between two pictures.
func damage(before, after []mark) (box image.Rectangle) {
	for _, area := range new(differ).between(before, after) {
		box = box.Union(area)
	}
	return box
}

func TestAMarkThatShiftsTheListDamagesOnlyItself(t *testing.T) {
	t.Parallel()
	square := func(x, y int) mark { return mark{bounds: image.Rect(x, y, x+10, y+10), color: Hex(0xff0000)} }
	var still []mark
	for i := range 500 {
		still = append(still, square(i*3, i))
	}
	before := slices.Concat(still[:200], still[201:], []mark{square(900, 0)})
	after := slices.Concat([]mark{square(0, 900)}, still, []mark{square(905, 0)})
	got := new(differ).between(before, after)
	if want := []image.Rectangle{image.Rect(900, 0, 915, 10), still[200].bounds, square(0, 900).bounds}; !slices.Equal(got, want) {
		t.Errorf("it repaints %v, want %v", got, want)
	}
}

func TestRepaintingWhatChangedGivesTheWholePicture(t *testing.T) {
	t.Parallel()
	const width, height = 640, 400
	random, c, scenery := rand.New(rand.NewPCG(1, 2)), canvas(t, width, height), chequer(40, 30)
	anything := func() func() {
		r := Rect{X: float64(random.IntN(width+40) - 30), Y: float64(random.IntN(height+40) - 30), W: float64(1 + random.IntN(60)), H: float64(1 + random.IntN(60))}
		color := Fade(Hex(random.Uint32N(1<<24)), []float64{1, 0.5}[random.IntN(2)])
		style := Style{Size: 8 + r.H/2, Color: color, Bold: r.W > 30, Spaced: r.H > 40, Lettering: []Lettering{Type, Type, Blocks}[random.IntN(3)]}
		text := []string{"Quay 12", "Ễjf", "한글", "HOLD"}[random.IntN(4)]
		return []func(){
			func() { c.Fill(r, color) }, func() { c.Text(text, r.X, r.Y, style) }, func() { c.Mosaic(r, scenery, 3) },
		}[random.IntN(3)]
	}
	var (
		page  Page
		draws []func()
	)
	for frame := range 150 {
		for range random.IntN(30) {
			i, j := random.IntN(len(draws)+1), random.IntN(len(draws)+1)
			switch edit := random.IntN(4); {
			case i == len(draws) || j == len(draws) || len(draws) < 80:
				draws = slices.Insert(draws, i, anything())
			case edit == 0:
				draws = slices.Insert(draws, i, draws[j])
			case edit == 1:
				draws[i], draws[j] = draws[j], draws[i]
			default:
				draws = slices.Delete(draws, i, i+1)
			}
		}
		c.Begin(View{size: image.Pt(width, height), scale: 1}, c.Look)
		for _, draw := range draws {
			draw()
		}
		if areas := page.Present(c); len(areas) > mostAreas || !bytes.Equal(page.Image().Pix, c.Image().Pix) {
			t.Fatalf("frame %d differs after repainting %v", frame, areas)
		}
	}
}
