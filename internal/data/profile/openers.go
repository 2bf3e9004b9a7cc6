package profile

import (
	"cmp"
	"maps"
	"slices"

	"blockfall/internal/ai/opener"
	"blockfall/internal/base/playername"
	"blockfall/internal/data/store"
	"blockfall/internal/learn/trainer"
)

// OpenersFile has the player's own openers, and their repertoire.
const OpenersFile = "openers.json"

var openersFormat = store.Format{File: OpenersFile, Version: 1}

// How many openers a player may have of their own, and in their repertoire.
const (
	MostOwnOpeners   = 22
	MostInRepertoire = 6
)

// RepertoireKey is that of choosing from the repertoire.
const RepertoireKey TrainerKey = trainer.RepertoireKey

// Openers is the player's own, and which of all are in their repertoire.
type Openers struct {
	Own    []OwnOpener `json:"own,omitempty"`
	Chosen []opener.ID `json:"repertoire,omitempty"`
}

// OwnOpener is one as it is stored.
type OwnOpener struct {
	ID   opener.ID `json:"id"`
	Name string    `json:"name"`
	opener.Design
}

// Opener returns it in the form that the trainer and the coach take.
func (o *OwnOpener) Opener() *opener.Opener {
	return o.Design.Opener(o.ID, opener.Name(cmp.Or(playername.Caption(o.Name), playername.Caption(string(o.ID)))))
}

// Openers returns the player's, which must not be changed.
func (p *Profile) Openers() Openers { return p.openers.Get() }

// LoadedOpeners is Openers once the file has been read. It is not for a frame's path.
func (p *Profile) LoadedOpeners() Openers {
	<-p.openers.Loaded()
	return p.Openers()
}

// PeekOpeners returns those of a data folder, and changes nothing there.
func PeekOpeners(dir string) Openers { return store.PeekLedger[Openers](dir, openersFormat) }

// All returns the player's own.
func (all Openers) All() (own []*opener.Opener) {
	for i := range all.Own {
		own = append(own, all.Own[i].Opener())
	}
	return own
}

// Find returns one of the player's own, or nil.
func (all Openers) Find(id opener.ID) *OwnOpener {
	if i := slices.IndexFunc(all.Own, func(o OwnOpener) bool { return o.ID == id }); i >= 0 {
		return &all.Own[i]
	}
	return nil
}

// Same reports whether two have the same names and the same repertoire.
func (all Openers) Same(other Openers) bool {
	return slices.Equal(all.Chosen, other.Chosen) && slices.EqualFunc(all.Own, other.Own, func(a, b OwnOpener) bool { return a.ID == b.ID && a.Name == b.Name })
}

// Repertoire returns the openers that are in it, in the order in which they were put there.
func (all Openers) Repertoire() (r trainer.Repertoire) {
	for i, id := range all.Chosen {
		o := opener.ByID(id)
		if own := all.Find(id); own != nil {
			o = own.Opener()
		}
		if o != nil && o.IsFirstBag() && o.Shapes != nil && len(r) < MostInRepertoire && slices.Index(all.Chosen, id) == i {
			r = append(r, o)
		}
	}
	return r
}

// freeName numbers a name that another opener has.
func (all Openers) freeName(name string, id opener.ID) string {
	return playername.Free(name, func(name string) bool {
		return slices.ContainsFunc(all.Own, func(o OwnOpener) bool { return o.Name == name && o.ID != id })
	})
}

// AddOpener stores one of the player's own, unless they have that very design, and returns it.
func (p *Profile) AddOpener(name string, design *opener.Design) *opener.Opener {
	id := design.ID()
	p.openers.Change(func(all Openers) Openers {
		if all.Find(id) == nil {
			all.Own = append(slices.Clip(all.Own), OwnOpener{id, all.freeName(name, id), *design})
		}
		return all
	})
	return p.Openers().Find(id).Opener()
}

// RenameOpener gives one another name. It keeps its tally.
func (p *Profile) RenameOpener(id opener.ID, name string) {
	p.openers.Change(func(all Openers) Openers {
		all.Own = slices.Clone(all.Own)
		if o := all.Find(id); o != nil {
			o.Name = all.freeName(name, id)
		}
		return all
	})
}

// DeleteOpener removes one of the player's own, with its tally and its place in the repertoire.
func (p *Profile) DeleteOpener(o *opener.Opener) {
	p.SetInRepertoire(o.ID, false)
	p.openers.Change(func(all Openers) Openers {
		all.Own = slices.DeleteFunc(slices.Clone(all.Own), func(own OwnOpener) bool { return own.ID == o.ID })
		return all
	})
	p.learning.Change(func(all learning) learning {
		all.Trainers = maps.Clone(all.Trainers)
		delete(all.Trainers, OpenerKey(o))
		return all
	})
}

// SetInRepertoire puts an opener in, or takes it out.
func (p *Profile) SetInRepertoire(id opener.ID, in bool) {
	p.openers.Change(func(all Openers) Openers {
		all.Chosen = slices.DeleteFunc(slices.Clone(all.Chosen), func(other opener.ID) bool { return other == id })
		if in {
			all.Chosen = append(all.Chosen, id)
		}
		return all
	})
}
