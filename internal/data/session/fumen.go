package session

import (
	"blockfall/internal/data/store"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// Fumen is a fumen and the page of it that is open. Its zero value is none.
type Fumen struct {
	*fumen.Book
	Page int
}

func (f Fumen) text() string {
	if f.Book == nil {
		return ""
	}
	return f.Text
}

// Practise returns the start of Practice on a fumen's first page.
func Practise(book *fumen.Book) Start {
	return Start{Spec: mode.Practice.Default(), Position: fumen.SetupOf(book.Pages, 0), Fumen: Fumen{Book: book}}
}

// savedFumen is the fumen of a saved game. A replay holds the positions, but not the pages to come.
type savedFumen struct {
	ID    replay.ID `json:"id"`
	Fumen string    `json:"fumen"`
	Page  int       `json:"page"`
}

type savedFumens map[store.Slot]savedFumen

// saveFumen stores the open fumen beside the save, if it has changed.
func (s *Session) saveFumen() {
	if s.Fumen == s.savedFumen {
		return
	}
	s.savedFumen = s.Fumen
	slot, saved := store.SlotOf(s.Label), savedFumen{ID: s.Label.ID, Fumen: s.Fumen.text(), Page: s.Fumen.Page}
	s.manager.fumens.Change(func(before savedFumens) savedFumens { return store.With(before, slot, saved) })
}

// fumenOf returns the fumen that a saved game had open, if any.
func (m *Manager) fumenOf(label replay.Label) Fumen {
	<-m.fumens.Loaded()
	return m.fumens.Get().of(label)
}

func (all savedFumens) of(label replay.Label) Fumen {
	saved := all[store.SlotOf(label)]
	if saved.ID != label.ID {
		return Fumen{}
	}
	return fumenAt(saved.Fumen, saved.Page)
}

// fumenAt returns a stored fumen on one of its pages, or none if it cannot be read.
func fumenAt(text string, page int) Fumen {
	pages, err := fumen.Decode(text)
	if err != nil {
		return Fumen{}
	}
	return Fumen{&fumen.Book{Pages: pages, Text: text}, min(max(page, 0), len(pages)-1)}
}
