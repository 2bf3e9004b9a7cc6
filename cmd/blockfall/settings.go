package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"blockfall/input"
	"blockfall/internal/data/notice"
	"blockfall/internal/data/store"
	"blockfall/internal/record/imports/ttc"
	"blockfall/internal/ui/settings"
	"blockfall/internal/ui/words"
)

type settingsCommand struct {
	Import settingsImportCommand `cmd:"" help:"Take handling and keys from TETR.IO's settings, and print what changed."`
}

type settingsImportCommand struct {
	File string `arg:"" help:"The settings that TETR.IO exports (.ttc)."`
	JSON bool   `help:"Print one JSON object." name:"json"`
}

// settingsImportJSON is the output of settings import --json. Scripts rely on its form.
type settingsImportJSON struct {
	Changes []changeJSON `json:"changes"`
	Notes   []string     `json:"notes"`
	Error   string       `json:"error,omitempty"`
}

// changeJSON has its values as settings.toml does. Those of handling and keys read the same in JSON.
type changeJSON struct {
	Setting string          `json:"setting"`
	From    json.RawMessage `json:"from"`
	To      json.RawMessage `json:"to"`
}

func (c *settingsImportCommand) Run(dir dataDir, out io.Writer) error {
	result := settingsImportJSON{Changes: []changeJSON{}, Notes: []string{}}
	plan, err := c.apply(dir)
	if err != nil {
		result.Error = err.Error()
		return errors.Join(err, report(out, c.JSON, result, ""))
	}
	for _, change := range plan.Changes {
		result.Changes = append(result.Changes, changeJSON{string(change.Key), json.RawMessage(change.From.Literal), json.RawMessage(change.To.Literal)})
	}
	result.Notes = append(result.Notes, plan.Notes...)
	return report(out, c.JSON, result, changesText(plan))
}

// apply returns what it did, once that is on disk. A wrong file leaves the data folder untouched.
func (c *settingsImportCommand) apply(dir dataDir) (*settings.Import, error) {
	file, err := store.ReadFile(c.File, ttc.Read)
	if err != nil {
		return nil, inFile(c.File, err)
	}
	path, err := dir.path()
	if err != nil {
		return nil, err
	}
	data := store.Open(path)
	defer data.Close()
	current := settings.Load(data)
	plan := current.PlanImport(file, words.English.Words(), input.Control.String)
	plan.ApplyTo(&current.Settings)
	current.Save()
	data.Flush()
	for n, ok := data.NextNotice(); ok; n, ok = data.NextNotice() {
		if n.Trouble == notice.SetAside {
			plan.Notes = append(plan.Notes, fmt.Sprintf("%s was damaged, and is kept as %s.", n.File, n.Detail))
		}
	}
	return plan, unsaved(data, path)
}

// unsaved returns why a change is not on disk, if one is not.
func unsaved(data *store.Store, dir string) error {
	failed := data.Writes(store.Everything).Failed
	if len(failed) == 0 {
		return nil
	}
	n := failed[0]
	if n.Trouble == notice.Newer {
		n.Cause = "it is from a newer version of Blockfall"
	}
	return fmt.Errorf("cannot write %s: %s", filepath.Join(dir, n.File), n.Cause)
}

func changesText(plan *settings.Import) string {
	var b strings.Builder
	if len(plan.Changes) == 0 {
		b.WriteString("Nothing changed.\n")
	}
	for _, c := range plan.Changes {
		fmt.Fprintf(&b, "%-25s %s -> %s\n", c.Key, c.From.Shown, c.To.Shown)
	}
	for _, note := range plan.Notes {
		fmt.Fprintln(&b, note)
	}
	return b.String()
}
