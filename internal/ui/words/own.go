package words

import (
	"fmt"
	"strings"

	"blockfall/game"
	"blockfall/internal/ai/opener"
)

// Own is the text about a player's own openers, and their repertoire.
type Own struct {
	Tabs                                                                 [2]string
	Add, Repertoire                                                      Topic
	Yours, NewName, NameIt, Make, Added, Have, Full, Copied, CannotDeal  string
	Bags, Routes, Held, HalfTurn, LeftOut, Share, Covers                 string
	PutIn, TakeOut, InRepertoire, Learnt, NoneChosen, TooMany, NowCovers string
	NoneFits, RightNone, NoneBuilds, Builds, DoesBuild, Or, MirrorImage  string
	// These say why a fumen is no opener.
	Refused, RefusedAt, NoPieces, PartPieces, NoOrder, Grey, Stray, NoBag string
	FewPieces, ManyBags, ManyRoutes, ManyPages                            string
}

// Library is the text about a player's own positions.
type Library struct {
	Title, Search, SearchByPad, Save, NewName, Updates, Saved, Full              string
	Name, Open, Rename, RenameHint, CopyHint, Delete, Sure, DeleteAgain, Deleted string
	Unnamed, UnnamedAbout, Empty, NoMatch, Queue, Held, Pages                    string
}

// OpenerOf returns an opener's name and a few words about it. Those of a player's own say what its shapes are.
func (w *Words) OpenerOf(o *opener.Opener) Topic {
	if !o.Own {
		return w.Openers[string(o.ID)]
	}
	bags := 0
	for _, shape := range o.Shapes {
		bags = max(bags, len(shape.Stages))
	}
	facts := []string{fmt.Sprintf(w.Plural(w.Own.Bags, bags), bags)}
	if routes := len(o.Shapes) / int(opener.Sides); routes > 1 {
		facts = append(facts, fmt.Sprintf(w.Plural(w.Own.Routes, routes), routes))
	}
	if o.Held != game.Empty {
		facts = append(facts, fmt.Sprintf(w.Own.Held, o.Held))
	}
	if o.HalfTurn {
		facts = append(facts, w.Own.HalfTurn)
	}
	return Topic{Title: string(o.Name), About: strings.Join(facts, " ")}
}
