package words

import (
	"cmp"
	"strings"

	"golang.org/x/text/feature/plural"

	"blockfall/internal/base/tomldoc"
)

// form is the ending of a key that has a sentence for some counts only, as in Pieces_one.
type form string

// exactlyOne is for a sentence that is worded differently for 1, whatever the grammar.
const exactlyOne form = "1"

// formOf names a plural category as Unicode does. The sentence itself stands for "other".
func formOf(category plural.Form) form {
	return [...]form{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}[category]
}

// forms is the other ways to say one sentence.
type forms map[form]string

// splitForm takes a key apart, if it ends in a form.
func splitForm(key tomldoc.Key) (sentence tomldoc.Key, f form, isForm bool) {
	cut := strings.LastIndexByte(string(key), '_')
	if cut < 0 {
		return "", "", false
	}
	f = form(key[cut+1:])
	isForm = f == exactlyOne
	for category := plural.Zero; category <= plural.Many; category++ {
		isForm = isForm || f == formOf(category)
	}
	return key[:cut], f, isForm
}

// forms returns the forms of each sentence that has any.
func (all lines) forms() map[tomldoc.Key]forms {
	found := map[tomldoc.Key]forms{}
	for key, text := range all {
		sentence, f, isForm := splitForm(key)
		if !isForm {
			continue
		}
		if found[sentence] == nil {
			found[sentence] = forms{}
		}
		found[sentence][f] = text
	}
	return found
}

// Plural returns a sentence of the catalogue in the form that its language has for a count.
func (w *Words) Plural(sentence string, n int) string {
	others := w.forms[sentence]
	if n == 1 && others[exactlyOne] != "" {
		return others[exactlyOne]
	}
	category := plural.Cardinal.MatchPlural(w.tag, max(n, -n), 0, 0, 0, 0)
	return cmp.Or(others[formOf(category)], sentence)
}

// Counted returns a sentence with a count in place of its {n}, or nothing if the count is 0.
func (w *Words) Counted(sentence string, n int) string {
	if n == 0 {
		return ""
	}
	return strings.ReplaceAll(w.Plural(sentence, n), "{n}", Number(n))
}
