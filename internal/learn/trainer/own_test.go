package trainer

import (
	"bufio"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"blockfall/game"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/base/must"
	"blockfall/internal/record/fumen"
)

func pagesOf(pictures ...string) (pages []fumen.Page) {
	for _, picture := range pictures {
		pages = append(pages, fumen.Page{Board: must.Get(game.ParseGrid(picture))})
	}
	return pages
}

// read reads pages that have been through a fumen's text, as a design that has been through its file.
func read(t *testing.T, pages []fumen.Page) *opener.Opener {
	t.Helper()
	r, err := ReadOpener(t.Context(), must.Get(fumen.Decode(must.Get(fumen.Encode(pages)))))
	if err != nil || r.LeftOut != nil {
		t.Fatalf("got %v, and left out %v", err, r.LeftOut)
	}
	var stored opener.Design
	if err := json.Unmarshal(must.Get(json.Marshal(r.Design)), &stored); err != nil {
		t.Fatal(err)
	}
	return stored.Opener(stored.ID(), "mine")
}

// drawing is a way in which people draw an opener.
type drawing struct{ coloured, uncleared, withoutT, spinPage bool }

func (d drawing) pages(shape *tiling.Shape) (pages []fumen.Page) {
	var all tiling.Filling
	for i, stage := range shape.Stages {
		draw := func(fresh tiling.Filling) {
			var picture game.Grid
			gone := shape.Cells(i).FullRows()
			if d.uncleared {
				gone = 0
			}
			for kind := game.I; kind <= game.L; kind++ {
				earlier := game.Garbage
				if d.coloured {
					earlier = kind
				}
				new(all[kind].WithoutRows(gone)).Paint(&picture, earlier)
				new(fresh[kind].WithoutRows(gone)).Paint(&picture, kind)
			}
			pages, all = append(pages, fumen.Page{Board: picture}), all.With(fresh)
		}
		fresh, spin := stage.Fillings[0], tiling.Filling{game.T: stage.Slot}
		if d.withoutT || d.spinPage {
			fresh[game.T] = fresh[game.T].Without(stage.Slot)
		}
		draw(fresh)
		if d.spinPage {
			draw(spin)
		}
		all = all.With(spin)
	}
	return pages
}

func fixedOpeners() []*opener.Opener {
	return slices.DeleteFunc(slices.Clone(opener.All()), func(o *opener.Opener) bool { return o.Pattern })
}

// startsAs reports whether a shape has another's stages. It may end in further T-spins that those are ready for.
func startsAs(got, want *tiling.Shape) bool {
	same := func(a, b tiling.Stage) bool {
		return a.Cells == b.Cells && a.Slot == b.Slot && a.Lines == b.Lines && a.Perfect == b.Perfect
	}
	return len(got.Stages) >= len(want.Stages) && slices.EqualFunc(got.Stages[:len(want.Stages)], want.Stages, same) &&
		!slices.ContainsFunc(got.Stages[len(want.Stages):], func(s tiling.Stage) bool { return s.Cells != s.Slot })
}

func TestAnOpenerIsReadHoweverItIsDrawn(t *testing.T) {
	t.Parallel()
	for _, o := range fixedOpeners() {
		want := &o.Shapes[opener.Plain]
		for ways := range 12 {
			d := drawing{ways&1 != 0, ways&2 != 0, ways/4 == 1, ways/4 == 2}
			if o.ID == "stickspin" && d.withoutT {
				// Without its T, it is the picture of the single-double too.
				continue
			}
			got := read(t, d.pages(want))
			if len(got.Shapes) != int(opener.Sides) || got.Held != o.Held || got.HalfTurn || !startsAs(&got.Shapes[opener.Plain], want) {
				t.Errorf("%s, drawn %+v: got %d shapes, holding %v", o.ID, d, len(got.Shapes), got.Held)
			}
		}
	}
}

func TestAPieceAPageIsReadAndTrainedToTheSamePayOff(t *testing.T) {
	t.Parallel()
	for _, o := range fixedOpeners() {
		var (
			pages []fumen.Page
			board game.Grid
		)
		for _, move := range (Opener{Opener: o}).Deal(1).Answer {
			pages = append(pages, fumen.Page{Board: board, Piece: move.Piece()})
			move.Piece().Lock(&board)
		}
		p := playing(t, Opener{Opener: read(t, pages)}.Deal(2))
		p.follow()
		p.checkPayOff(o)
	}
}

func TestACopiedOpenerIsTheSameWhenItIsPasted(t *testing.T) {
	t.Parallel()
	for _, o := range fixedOpeners() {
		mine := read(t, PagesOf(o))
		if again := read(t, PagesOf(mine)); again.ID != mine.ID {
			t.Errorf("%s changed", o.ID)
		}
		if got, want := CoverOf(t.Context(), mine), CoverOf(t.Context(), o); *got != *want {
			t.Errorf("%s: %d bags build the copy, and %d the opener", o.ID, got.Count(), want.Count())
		}
	}
}

func TestTheCoverIsThePublishedOne(t *testing.T) {
	t.Parallel()
	for id, want := range map[opener.ID]int{"tki": 3360, "dt_cannon": 4704, "pco": 3036, "pco_placed": 5004, "grace": 1160, "mountainous": 5040, "dpc_o": 4200, "dpc_s": 3360} {
		if got := CoverOf(t.Context(), opener.ByID(id)).Count(); got != want {
			t.Errorf("%s: got %d, want %d", id, got, want)
		}
	}
}

func TestPublishedOpenersHaveTheirPublishedShares(t *testing.T) {
	t.Parallel()
	file, err := os.Open(os.Getenv("BLOCKFALL_OPENERS"))
	if err != nil {
		t.Skip("BLOCKFALL_OPENERS names no file of published openers")
	}
	defer file.Close()
	checked := 0
	for lines := bufio.NewScanner(file); lines.Scan(); {
		type count struct {
			Both int `json:"with_mirror"`
		}
		var listed struct {
			Name   string
			Stages []struct {
				Board  []string
				Others [][]string `json:"same_shape"`
			}
			First count `json:"bag1_buildable"`
			Any   count `json:"bag1_buildable_same_shape"`
		}
		if json.Unmarshal(lines.Bytes(), &listed) != nil || listed.First.Both == 0 {
			continue
		}
		var first, all []string
		for _, stage := range listed.Stages {
			first = append(first, strings.Join(stage.Board, " "))
			for _, rows := range append([][]string{stage.Board}, stage.Others...) {
				all = append(all, strings.Join(rows, " "))
			}
		}
		got := [...]int{CoverOf(t.Context(), read(t, pagesOf(first...))).Count(), CoverOf(t.Context(), read(t, pagesOf(all...))).Count()}
		if want := [...]int{listed.First.Both, max(listed.First.Both, listed.Any.Both)}; got != want {
			t.Errorf("%s: got %v, want %v", listed.Name, got, want)
		}
		checked++
	}
	t.Log(checked, "openers")
	if checked == 0 {
		t.Error("the file has no counts")
	}
}

const (
	flatTop   = "...JJJ.... L..ZZJS... LTTTZZSSOO LLTIIIISOO"
	flatTop2  = "...SZZ.... L..SSZZ... LTTTSJJJOO LLTIIIIJOO"
	castleTop = ".........J .........J L..ZZ.S.JJ LTTTZZSSOO LLTIIIISOO"
)

func TestOtherFillingsAndMirrorImagesJoinAndOtherOutlinesAreRoutes(t *testing.T) {
	t.Parallel()
	pages := pagesOf("", flatTop, castleTop, flatTop2, flatTop)
	pages[3].Board = pages[3].Board.Mirrored()
	o := read(t, pages)
	if len(o.Shapes) != 2*int(opener.Sides) || len(o.Shapes[0].Stages[0].Fillings) != 2 {
		t.Fatalf("got %d shapes", len(o.Shapes))
	}
	if want := CoverOf(t.Context(), opener.ByID("tki")).With(CoverOf(t.Context(), opener.ByID("tki_castle"))); *CoverOf(t.Context(), o) != want {
		t.Error("its bags are not those of both")
	}
	built := map[int]bool{}
	for seed := range uint64(30) {
		p := playing(t, Opener{Opener: o}.Deal(seed))
		p.follow()
		built[p.Built.Side] = true
	}
	if len(built) != len(o.Shapes) {
		t.Errorf("only %v were dealt", built)
	}
}

func TestOnePictureOfTwoBagsIsSplit(t *testing.T) {
	t.Parallel()
	dt := opener.ByID("dt_cannon")
	o := read(t, drawing{coloured: true}.pages(&dt.Shapes[opener.Plain])[1:2])
	p := playing(t, Opener{Opener: o}.Deal(1))
	p.follow()
	if spins, _ := p.payOffs(); !slices.Equal(spins, []int{2, 3}) || o.Shapes[0].Stages[0].Cells.Cells() != 28 {
		t.Errorf("got the spins %v", spins)
	}
}

func TestBagsAreMadeToFitAnOpenerThatChanceDoesNotDeal(t *testing.T) {
	t.Parallel()
	for _, o := range fixedOpeners() {
		d := dealer{Opener: Opener{Opener: o}, dice: new(game.NewRand(1, 0))}
		c := d.dealToFit()
		for bag := range slices.Chunk(c.Start.Queue.Pieces(), game.PieceKinds) {
			if len(slices.Compact(slices.Sorted(slices.Values(bag)))) != game.PieceKinds {
				t.Errorf("%s: %v is no bag", o.ID, bag)
			}
		}
		p := playing(t, c)
		p.follow()
		p.checkPayOff(o)
	}
}

func TestWhatIsNoOpenerIsRefusedForItsCauseAndPage(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		pictures []string
		want     error
	}{
		"blank":     {[]string{""}, ErrNoPieces},
		"grey":      {[]string{"", "XXXXIIII.."}, PageError{2, ErrGrey}},
		"part":      {[]string{"III......."}, PageError{1, ErrPartPieces}},
		"stray":     {[]string{flatTop, "XX.IIII..."}, PageError{2, ErrStray}},
		"floating":  {[]string{"OO........ OO........ .......... .......... J......... JJJIIII..."}, PageError{1, ErrNoOrder}},
		"four of O": {[]string{"OOOOOOOO.. OOOOOOOO.."}, PageError{1, ErrNoBag}},
		"one piece": {[]string{"IIII......"}, PageError{1, ErrFewPieces}},
		"long":      {[]string{strings.Repeat("IIIIIIIIOO ", 18)}, ErrManyBags},
		"pages":     {slices.Repeat([]string{flatTop}, MostPages+1), ErrManyPages},
	} {
		if _, err := ReadOpener(t.Context(), pagesOf(c.pictures...)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	var firstBags []fumen.Page
	for _, o := range fixedOpeners() {
		firstBags = append(firstBags, fumen.Page{Board: o.Picture})
	}
	if _, err := ReadOpener(t.Context(), firstBags); !errors.Is(err, ErrManyRoutes) {
		t.Errorf("of every opener: got %v", err)
	}
	r, err := ReadOpener(t.Context(), pagesOf(flatTop, "OOOOOOOO.. OOOOOOOO.."))
	if err != nil || !slices.Equal(r.LeftOut, []PageError{{2, ErrNoBag}}) {
		t.Errorf("of one bad page: got %v and %v", err, r.LeftOut)
	}
}

func TestARepertoireDealsAnyBagAndEachOpenerThatFitsWins(t *testing.T) {
	t.Parallel()
	r, misfits := Repertoire{opener.ByID("pco"), read(t, pagesOf(castleTop))}, 0
	for seed := range uint64(40) {
		c := r.Deal(seed)
		fits := r.Fits(c.Start.Queue[:game.PieceKinds])
		if len(fits) == 0 {
			misfits++
		}
		for _, fit := range fits {
			plan, _ := listedPlan(tiling.NewPlanner(dealingRules()), tiling.Task{Shape: &fit.Shapes[fit.shape], Stages: 1, Hand: moves.Hand{Queue: c.Start.Queue[:game.PieceKinds]}})
			p := playing(t, c)
			for _, move := range plan {
				p.place(move)
			}
			if !p.Won || r.Building(&p.Built).Opener != fit.Opener || !r.IsChosen(&p.Built) {
				t.Errorf("seed %d, %s: got %+v", seed, fit.Name, p.Miss)
			}
		}
	}
	if misfits == 0 || misfits > 20 {
		t.Errorf("%d bags fit nothing", misfits)
	}
}

func TestAnOpenerThatIsFinishedOnTheWayToAnotherWins(t *testing.T) {
	t.Parallel()
	whole := read(t, pagesOf("IIII...... LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT"))
	c := Repertoire{whole, opener.ByID("pco")}.Deal(1)
	copy(c.Start.Queue[:], []game.Kind{game.J, game.O, game.L, game.T, game.Z, game.S, game.I})
	c.Answer, _ = listedPlan(tiling.NewPlanner(Rules()), tiling.Task{Shape: &whole.Shapes[0], Stages: 1, Hand: c.Hand()})
	p := playing(t, c)
	p.follow()
	if len(p.played) != 6 {
		t.Errorf("it took %d pieces", len(p.played))
	}
}

// FuzzAnyFumenIsRefusedOrCanBeWon changes cells of real openers, since random text is hardly ever a fumen.
func FuzzAnyFumenIsRefusedOrCanBeWon(f *testing.F) {
	f.Add(uint8(3), uint8(0), []byte{})
	f.Add(uint8(9), uint8(5), []byte{0, 41, 3})
	f.Fuzz(func(t *testing.T, which, ways uint8, edits []byte) {
		o := fixedOpeners()[int(which)%len(fixedOpeners())]
		pages := drawing{ways&1 != 0, ways&2 != 0, ways&4 != 0, ways&8 != 0}.pages(&o.Shapes[ways>>4&1])
		for ; len(edits) >= 3; edits = edits[3:] {
			page, cell, kind := int(edits[0])%len(pages), int(edits[1])%90, game.Kind(edits[2]%12)
			switch {
			case kind <= game.Garbage:
				pages[page].Board.Set(game.Point{X: cell % game.Width, Y: cell / game.Width}, kind)
			case kind == game.Garbage+1 && len(pages) > 1:
				pages = slices.Delete(pages, page, page+1)
			default:
				other := PagesOf(fixedOpeners()[cell%len(fixedOpeners())])
				pages = slices.Insert(pages, page, other[int(edits[2])%len(other)])
			}
		}
		if r, err := ReadOpener(t.Context(), pages); err == nil {
			playing(t, Opener{Opener: r.Opener("", "")}.Deal(1)).follow()
		}
	})
}

func FuzzAnyStoredDesignIsDealtOrNot(f *testing.F) {
	f.Add([]byte(`{"routes": [[{"fillings": ["` + flatTop + `"], "slot": ".TTT...... ..T.......", "lines": 2}]]}`))
	f.Add([]byte(`{"held": "?", "routes": [[], [{"fillings": []}], [{"fillings": ["III......X .........."], "lines": -4}, {}]]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		var d opener.Design
		if json.Unmarshal(text, &d) != nil {
			return
		}
		o := d.Opener("", "")
		if c := (Opener{Opener: o}).Deal(1); c != nil && o.IsFirstBag() && CoverOf(t.Context(), o).Count() == 0 {
			t.Error("it was dealt a bag, and none builds it")
		}
	})
}
