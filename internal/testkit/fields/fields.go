// Package fields is for tests. It holds the fields of a stored format to its version, so that none is
// added that an older reader would drop.
package fields

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// Hold fails unless a format has the fields that testdata/fields lists for its version.
func Hold(t *testing.T, format string, version int, names []string) {
	t.Helper()
	path := fmt.Sprintf("testdata/fields/%s-%d.txt", format, version)
	listed, err := os.ReadFile(path)
	if err != nil {
		t.Errorf("a new version needs %s, with these lines:\n%s\n", path, strings.Join(names, "\n"))
		return
	}
	if diff := cmp.Diff(strings.Split(strings.TrimSpace(string(listed)), "\n"), names); diff != "" {
		t.Errorf("%s has changed. If version %d is released, raise it. -listed +now:\n%s", format, version, diff)
	}
}

// OfJSON returns the path of every field that a type can write.
func OfJSON[T any](t *testing.T) []string {
	t.Helper()
	var full T
	fill(reflect.ValueOf(&full).Elem())
	data, err := json.Marshal(full)
	var tree any
	if err == nil {
		err = json.Unmarshal(data, &tree)
	}
	if err != nil {
		t.Fatal(err)
	}
	paths := map[string]bool{}
	walk("$", tree, paths)
	return slices.Sorted(maps.Keys(paths))
}

// fill leaves no part of a value at zero, so that none is left out of its JSON.
func fill(v reflect.Value) {
	switch kind := v.Kind(); {
	case !v.CanSet() && kind != reflect.Struct:
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.Unix(1, 0)))
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString("*")
	case v.CanInt():
		v.SetInt(1)
	case v.CanUint():
		v.SetUint(1)
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i))
		}
	case kind == reflect.Map:
		key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fill(key)
		fill(item)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, item)
	case kind == reflect.Slice, kind == reflect.Array:
		if kind == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		}
		for i := range v.Len() {
			fill(v.Index(i))
		}
	}
}

func walk(path string, node any, paths map[string]bool) {
	switch node := node.(type) {
	case map[string]any:
		for key, item := range node {
			walk(path+"."+key, item, paths)
		}
	case []any:
		for _, item := range node {
			walk(path+"[]", item, paths)
		}
	default:
		paths[path] = true
	}
}
