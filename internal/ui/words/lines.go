package words

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"blockfall/assets"
	"blockfall/internal/base/must"
	"blockfall/internal/base/tomldoc"
	"blockfall/internal/data/notice"
)

// lines is the texts of one file by their keys. The items of a list have their numbers, from 1, as a last part.
type lines map[tomldoc.Key]string

func builtInFile(l Language) []byte {
	return must.Get(assets.Languages.ReadFile("lang/" + string(l) + ".toml"))
}

// builtInLines skips the patience that a person's file gets, which would slow the start.
func builtInLines(l Language) lines {
	var tables map[string]any
	must.Do(toml.Unmarshal(builtInFile(l), &tables))
	all := lines{}
	all.add("", tables)
	return all
}

// add takes a value as the TOML library gives it.
func (all lines) add(key tomldoc.Key, value any) {
	switch value := value.(type) {
	case map[string]any:
		for name, inner := range value {
			all.add(key.With(name), inner)
		}
	case []any:
		for i, item := range value {
			all.add(itemKey(key, i), item)
		}
	case string:
		all[key] = value
	}
}

func itemKey(list tomldoc.Key, index int) tomldoc.Key { return list.With(strconv.Itoa(index + 1)) }

// linesOf returns the lines of a person's file. One that is left empty counts as missing.
func linesOf(doc *tomldoc.Doc) lines {
	all := lines{}
	for key, value := range doc.Values() {
		if !value.IsList() {
			all[key] = value.Text()
			continue
		}
		for i, item := range value.List() {
			all[itemKey(key, i)] = item
		}
	}
	delete(all, tomldoc.VersionKey)
	maps.DeleteFunc(all, func(_ tomldoc.Key, text string) bool { return text == "" })
	return all
}

// checkedBy returns the lines that can stand in for the English ones, and a notice for each of the rest.
func (all lines) checkedBy(english lines) (sound lines, notices []notice.Notice) {
	sound = lines{}
	counted := english.forms()
	for _, key := range slices.Sorted(maps.Keys(all)) {
		sentence := key
		if of, _, isForm := splitForm(key); isForm && counted[of] != nil {
			sentence = of
		}
		model, known := english[sentence]
		switch {
		case !known:
			notices = append(notices, notice.Notice{Trouble: notice.UnknownLine, Key: string(key)})
		case !hasBlanksOf(all[key], model):
			notices = append(notices, notice.Notice{Trouble: notice.WrongBlanks, Key: string(key), Detail: blanksOf(model)})
		default:
			sound[key] = all[key]
		}
	}
	return sound, notices
}

var (
	verb      = regexp.MustCompile(`%%|%(?:\[(\d)\])?((?:\.\d)?.?)`)
	namedSpot = regexp.MustCompile(`\{\w+\}`)
)

// hasBlanksOf reports whether a text can be filled in as its model is. It needs every % verb, in
// any order, and may leave out a name in braces.
func hasBlanksOf(text, model string) bool {
	for _, name := range namedSpot.FindAllString(text, -1) {
		if !strings.Contains(model, name) {
			return false
		}
	}
	return !strings.Contains(model, "%") || slices.Equal(verbs(text), verbs(model))
}

// blanksOf lists a text's blanks for a person to read.
func blanksOf(text string) string {
	return cmp.Or(strings.Join(append(verb.FindAllString(text, -1), namedSpot.FindAllString(text, -1)...), " "), Dash)
}

// verbs returns each argument that a format takes, as its number and its verb.
func verbs(format string) (found []string) {
	position := 0
	for _, m := range verb.FindAllStringSubmatch(format, -1) {
		if m[0] == "%%" {
			continue
		}
		position++
		if m[1] != "" {
			position, _ = strconv.Atoi(m[1])
		}
		found = append(found, fmt.Sprint(position, m[2]))
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// layOver replaces lines with those of another file. A sentence's plural forms go with it.
func (all lines) layOver(other lines) {
	maps.DeleteFunc(all, func(key tomldoc.Key, _ string) bool {
		sentence, _, isForm := splitForm(key)
		return isForm && other[sentence] != ""
	})
	maps.Copy(all, other)
}

// fill puts the lines into a catalogue that has its shape already.
func (all lines) fill(w *Words) {
	all.fillValue("", reflect.ValueOf(w).Elem())
	w.forms = map[string]forms{}
	counted := all.forms()
	// In order, since two sentences may read the same.
	for _, key := range slices.Sorted(maps.Keys(counted)) {
		w.forms[all[key]] = counted[key]
	}
}

func (all lines) fillValue(key tomldoc.Key, v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for field, inner := range v.Fields() {
			if field.IsExported() {
				all.fillValue(key.With(field.Name), inner)
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			all.fillValue(itemKey(key, i), v.Index(i))
		}
	case reflect.Map:
		for name, inner := range v.Seq2() {
			if _, _, isForm := splitForm(key.With(name.String())); isForm {
				v.SetMapIndex(name, reflect.Value{})
				continue
			}
			filled := reflect.New(inner.Type()).Elem()
			filled.Set(inner)
			all.fillValue(key.With(name.String()), filled)
			v.SetMapIndex(name, filled)
		}
	default:
		v.SetString(all[key])
	}
}
