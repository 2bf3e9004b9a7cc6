package fumen

// Book is a fumen that is open: its pages, and the text to keep them as.
type Book struct {
	Pages []Page
	Text  string
}

// BookOf returns pages as a book. If they are too many to write again, it has no text.
func BookOf(pages []Page) *Book {
	text, _ := Encode(pages)
	return &Book{pages, text}
}
