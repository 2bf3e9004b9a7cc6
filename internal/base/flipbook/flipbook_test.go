package flipbook

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func decoded(t *testing.T, b *Book, end time.Duration) *gif.GIF {
	t.Helper()
	file, err := b.End(end)
	if err != nil {
		t.Fatal(err)
	}
	all, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func add(t *testing.T, b *Book, picture *image.RGBA, at time.Duration, areas ...image.Rectangle) {
	t.Helper()
	if err := b.Add(picture, areas, at); err != nil {
		t.Fatal(err)
	}
}

func paint(picture *image.RGBA, r image.Rectangle, c color.RGBA) {
	draw.Draw(picture, r, image.NewUniform(c), image.Point{}, draw.Src)
}

func TestPicturesOfFewColoursComeBackExactly(t *testing.T) {
	t.Parallel()
	dice, picture := rand.New(rand.NewPCG(1, 2)), image.NewRGBA(image.Rect(0, 0, 60, 40))
	book, areas := New(picture.Rect.Size(), nil), []image.Rectangle{picture.Rect}
	paint(picture, picture.Rect, color.RGBA{A: 0xff})
	var pictures [][]uint8
	for i := range 200 {
		for range 3 {
			r := image.Rect(0, 0, 1+dice.IntN(30), 1+dice.IntN(20)).Add(image.Pt(dice.IntN(30), dice.IntN(20)))
			paint(picture, r, color.RGBA{R: uint8(i), G: uint8(dice.IntN(2)), B: 9, A: 0xff})
			areas = append(areas, r.Inset(-3).Intersect(picture.Rect))
		}
		add(t, book, picture, time.Duration(i)*Tick, areas...)
		pictures, areas = append(pictures, slices.Clone(picture.Pix)), nil
	}
	all, shown := decoded(t, book, 200*Tick), image.NewRGBA(picture.Rect)
	if len(all.Image) != len(pictures) {
		t.Fatalf("it has %d frames", len(all.Image))
	}
	for i, frame := range all.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if !bytes.Equal(shown.Pix, pictures[i]) {
			t.Fatalf("frame %d differs", i)
		}
	}
}

func TestAFrameHoldsOnlyWhatChangedAndTimeNeverDrifts(t *testing.T) {
	t.Parallel()
	picture, spot := image.NewRGBA(image.Rect(0, 0, 60, 40)), image.Rect(5, 6, 9, 8)
	book := New(picture.Rect.Size(), nil)
	paint(picture, picture.Rect, color.RGBA{A: 0xff})
	for i, red := range []uint8{1, 2, 2, 2, 3} {
		paint(picture, spot, color.RGBA{R: red, A: 0xff})
		add(t, book, picture, time.Duration(i)*25*time.Millisecond, picture.Rect)
	}
	all := decoded(t, book, time.Second)
	if !slices.Equal(all.Delay, []int{2, 8, 90}) || all.Image[1].Rect != spot || all.LoopCount != 0 {
		t.Errorf("delays %v, second frame %v, loops %d", all.Delay, all.Image[1].Rect, all.LoopCount)
	}
}

func TestOneExactPixelSurvivesAmongThousandsOfColours(t *testing.T) {
	t.Parallel()
	picture, rare := image.NewRGBA(image.Rect(0, 0, 128, 128)), color.RGBA{R: 101, G: 101, B: 1, A: 0xff}
	for i := range 128 * 128 {
		picture.SetRGBA(i%128, i/128, color.RGBA{R: uint8(i % 128 * 2), G: uint8(i / 128 * 2), A: 0xff})
	}
	picture.SetRGBA(50, 50, rare)
	book := New(picture.Rect.Size(), []color.RGBA{rare})
	add(t, book, picture, 0, picture.Rect)
	frame := decoded(t, book, time.Second).Image[0]
	if frame.At(50, 50) != rare {
		t.Errorf("it became %v", frame.At(50, 50))
	}
	for i := range 128 * 128 {
		got := color.RGBAModel.Convert(frame.At(i%128, i/128)).(color.RGBA)
		if want := picture.RGBAAt(i%128, i/128); distance(got, want) > 7*16*16 {
			t.Fatalf("%v became %v", want, got)
		}
	}
}
