package trainer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/internal/ai/moves"
	"blockfall/internal/ai/opener"
	"blockfall/internal/ai/tiling"
	"blockfall/internal/record/fumen"
)

// The limits of a player's own opener.
const (
	FewestPieces = 3
	MostBags     = 6
	MostRoutes   = 12
	MostPages    = 200
)

// Why a fumen is no opener, besides the faults of a diagram.
var (
	ErrGrey       = errors.New("it starts on grey cells")
	ErrStray      = errors.New("it does not go on from an earlier page with whole pieces")
	ErrNoBag      = errors.New("no run of bags deals its pieces")
	ErrFewPieces  = errors.New("it has too few pieces")
	ErrManyBags   = errors.New("it has too many bags")
	ErrManyRoutes = errors.New("it has too many different set-ups")
	ErrManyPages  = errors.New("it has too many pages")
)

// PageError is the fault of one page, from 1.
type PageError struct {
	Page int
	Err  error
}

func (e PageError) Error() string { return fmt.Sprintf("page %d: %v", e.Page, e.Err) }

func (e PageError) Unwrap() error { return e.Err }

// Reading is the opener that a fumen shows.
type Reading struct {
	opener.Design
	// LeftOut has the pages that cannot be built, where others can.
	LeftOut []PageError
}

// ReadOpener returns the opener that a fumen's pages build from an empty board. It is too slow for a frame.
func ReadOpener(ctx context.Context, pages []fumen.Page) (Reading, error) {
	ends, err := endsOf(pages)
	if err != nil {
		return Reading{}, err
	}
	var refusal error
	for _, held := range heldFor(ends[0]) {
		r := readingOf(ctx, ends, held)
		switch {
		case len(r.Routes) > MostRoutes:
			return Reading{}, ErrManyRoutes
		case r.Routes != nil:
			return r, nil
		case !errors.Is(r.LeftOut[0], ErrNoBag):
			return Reading{}, r.LeftOut[0]
		}
		refusal = cmp.Or[error](refusal, r.LeftOut[0])
	}
	return Reading{}, refusal
}

// endsOf returns the last step of each route through some pages.
func endsOf(pages []fumen.Page) ([]*step, error) {
	if len(pages) > MostPages {
		return nil, ErrManyPages
	}
	t := newTree()
	for i := range pages {
		for _, picture := range [...]game.Grid{pages[i].Board, pages[i].Played().Board} {
			if !t.take(&picture, i+1) {
				return nil, PageError{i + 1, t.faultOf(&picture)}
			}
			if picture.Top() > fall.VisibleRows {
				return nil, PageError{i + 1, ErrNoOrder}
			}
			if t.at.built.Cells() > (MostBags*game.PieceKinds+1)*tiling.PieceCells {
				return nil, ErrManyBags
			}
		}
	}
	if ends := t.ends(); ends != nil {
		return ends, nil
	}
	return nil, ErrNoPieces
}

// faultOf says why the tree does not take a picture.
func (t *tree) faultOf(picture *game.Grid) error {
	switch _, grey := tiling.FillingOf(picture); {
	case len(t.steps) > 1:
		return ErrStray
	case grey != moves.Board{}:
		return ErrGrey
	default:
		return ErrPartPieces
	}
}

// heldFor returns the pieces that a route may start with in hold, the likeliest first.
// A first page with one piece twice is one bag and a held piece, as after a perfect clear.
func heldFor(end *step) []game.Kind {
	held := []game.Kind{game.Empty}
	for kind := game.I; kind <= game.L; kind++ {
		if end.all[kind].Cells() > tiling.PieceCells {
			held = append(held, kind)
		}
	}
	first := end.path()[0].pieces.Pieces()
	if len(slices.Compact(slices.Clone(first))) != len(first)-1 {
		return held
	}
	for i := range first[1:] {
		if first[i] == first[i+1] {
			held = slices.Insert(held, 0, first[i])
		}
	}
	return held
}

func readingOf(ctx context.Context, ends []*step, held game.Kind) (r Reading) {
	r.Held = game.Letters(held)
	for _, end := range ends {
		b := builder{held: held}
		if fault := b.build(ctx, end); fault != nil {
			r.LeftOut = append(r.LeftOut, *fault)
			continue
		}
		r.HalfTurn = r.HalfTurn || b.halfTurn
		r.Add(&b.shape)
	}
	return r
}

// PagesOf returns an opener as a fumen has it: a page for each filling of each bag, with the earlier cells in grey.
func PagesOf(o *opener.Opener) (pages []fumen.Page) {
	for route := 0; route < len(o.Shapes); route += int(opener.Sides) {
		shape := &o.Shapes[route]
		for i, stage := range shape.Stages {
			for filling := range stage.Fillings {
				page := fumen.Page{Board: opener.PictureOf(shape, i, filling), Comment: string(o.Name)}
				if !slices.Contains(pages, page) {
					pages = append(pages, page)
				}
			}
		}
	}
	return pages
}
