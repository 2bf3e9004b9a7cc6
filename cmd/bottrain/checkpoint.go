package main

import (
	"encoding/gob"
	"errors"
	"os"
)

// save writes a checkpoint, if a file is named. It holds the samples too, which take nearly all the time to make.
func (c *course) save(path string) error {
	if path == "" {
		return nil
	}
	f, err := os.Create(path + ".new")
	if err != nil {
		return err
	}
	if err := errors.Join(gob.NewEncoder(f).Encode(c), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}

// load has a new course go on from a checkpoint.
func (c *course) load(path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(gob.NewDecoder(f).Decode(c), f.Close())
}
