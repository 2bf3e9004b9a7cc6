package trainer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"blockfall/game"
	"blockfall/internal/ai/opener"
	"blockfall/internal/base/playername"
	"blockfall/internal/data/profile"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/record/fumen"
	"blockfall/internal/ui/screen"
	"blockfall/internal/ui/words"
)

// ReadOwn reads an opener, which is too slow for a frame. It returns the last step: to ask for its name, or to say why it is none.
func ReadOwn(ctx context.Context, env *screen.Env, r screen.AddOpener) func() {
	reading, err := trainer.ReadOpener(ctx, r.Pages)
	if err != nil {
		return func() { env.Say(refusal(err, !r.MadeHere && len(r.Pages) > 1, &env.Words.Own)) }
	}
	o := reading.Opener(reading.ID(), "")
	cover := trainer.CoverOf(ctx, o)
	return func() {
		w, mine := &env.Words.Own, env.Profile.Openers()
		if same := mine.Find(o.ID); same != nil {
			env.Say(fmt.Sprintf(w.Have, same.Opener().Name))
			return
		}
		if len(mine.Own) >= profile.MostOwnOpeners {
			env.Say(fmt.Sprintf(w.Full, profile.MostOwnOpeners))
			return
		}
		if r.Leaving != nil {
			r.Leaving()
		}
		note := env.Words.OpenerOf(o).About + " " + shareText(w.Share, cover) + leftOutText(reading.LeftOut, w)
		env.Go(screen.Name{Title: w.NameIt, Offered: cmp.Or(nameIn(r.Pages), w.NewName), Note: note, Pictures: picturesOf(o), Done: func(name string) screen.Route {
			added := env.Profile.AddOpener(name, &reading.Design)
			env.SayOnceStored(profile.OpenersFile, w.Added)
			return screen.Train{Exercise: trainer.Opener{Opener: added}, InPlace: true}
		}})
	}
}

func refusal(err error, namesPage bool, w *words.Own) string {
	cause := words.ForError(err, w.NoOrder, words.Wordings{
		trainer.ErrNoPieces: w.NoPieces, trainer.ErrPartPieces: w.PartPieces, trainer.ErrGrey: w.Grey, trainer.ErrStray: w.Stray, trainer.ErrNoBag: w.NoBag,
		trainer.ErrFewPieces: fmt.Sprintf(w.FewPieces, trainer.FewestPieces), trainer.ErrManyBags: fmt.Sprintf(w.ManyBags, trainer.MostBags),
		trainer.ErrManyRoutes: fmt.Sprintf(w.ManyRoutes, trainer.MostRoutes), trainer.ErrManyPages: fmt.Sprintf(w.ManyPages, trainer.MostPages),
	})
	if fault, ofPage := errors.AsType[trainer.PageError](err); ofPage && namesPage {
		return fmt.Sprintf(w.RefusedAt, fault.Page, cause)
	}
	return fmt.Sprintf(w.Refused, cause)
}

func leftOutText(faults []trainer.PageError, w *words.Own) string {
	const mostNamed = 8
	var pages []string
	for _, fault := range faults {
		pages = append(pages, words.Number(fault.Page))
	}
	pages = slices.Compact(pages)
	if len(pages) > mostNamed {
		pages = append(pages[:mostNamed], fmt.Sprint("+", len(pages)-mostNamed))
	}
	if pages == nil {
		return ""
	}
	return " " + fmt.Sprintf(w.LeftOut, strings.Join(pages, ", "))
}

// shareText puts the share of the first bags that a cover has into a sentence, if it is known. Only all of them make 100.
func shareText(format string, cover *trainer.Cover) string {
	if cover == nil {
		return ""
	}
	if cover.Count() == trainer.FirstBags {
		return fmt.Sprintf(format, words.Number(100))
	}
	return fmt.Sprintf(format, words.Ratio(100*min(cover.Count(), trainer.FirstBags*999/1000), trainer.FirstBags, 1))
}

// nameIn returns the first page's comment, unless that is pieces or too long for a name.
func nameIn(pages []fumen.Page) string {
	comment := strings.TrimSpace(pages[0].Comment)
	_, isQuiz := fumen.ParseQuiz(comment)
	if _, isQueue := game.ParsePieces(comment); isQuiz || isQueue || playername.IsCutShort(comment) {
		return ""
	}
	return playername.Caption(comment)
}

// picturesOf returns each different bag of an opener, as many as there is room to show.
func picturesOf(o *opener.Opener) (pictures []game.Grid) {
	for route := 0; route < len(o.Shapes); route += int(opener.Sides) {
		for stage := range o.Shapes[route].Stages {
			if picture := opener.PictureOf(&o.Shapes[route], stage, 0); !slices.Contains(pictures, picture) {
				pictures = append(pictures, picture)
			}
		}
	}
	if pictures == nil {
		return []game.Grid{{}}
	}
	return pictures[:min(len(pictures), trainer.MostBags)]
}
