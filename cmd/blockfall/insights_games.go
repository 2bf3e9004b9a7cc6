package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"blockfall/game/versus"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/insight"
	"blockfall/internal/record/imports"
	"blockfall/internal/record/replay"
)

// playersGames gathers one player's games from files. It keeps their replays, which are small, and no timeline.
type playersGames struct {
	player   string
	seen     map[replay.ID]bool
	names    map[string]bool // of everyone else
	games    []*insight.Game
	replays  map[*insight.Game]playedBy
	warnings io.Writer
}

func gamesOf(player string, warnings io.Writer) *playersGames {
	return &playersGames{
		player: player, warnings: warnings,
		seen: map[replay.ID]bool{}, names: map[string]bool{}, replays: map[*insight.Game]playedBy{},
	}
}

type playedBy struct {
	*replay.Replay
	side versus.Side
}

// addPath adds a file, which must be a replay, or a folder, whose other files are passed over.
func (p *playersGames) addPath(path string) error {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return p.addFile(path)
	}
	names, err := imports.FilesUnder(os.DirFS(path), ".")
	if err != nil {
		return inFile(path, err)
	}
	for _, name := range names {
		if err := p.addFile(filepath.Join(path, name)); err != nil && !errors.Is(err, replay.ErrForeign) {
			_, _ = fmt.Fprintln(p.warnings, "Left out:", err)
		}
	}
	return nil
}

func (p *playersGames) addFile(path string) error {
	t, f, err := openAny(path)
	if err == nil && t == nil {
		t, err = f.Timeline(versus.First, time.Now())
		err = inFile(path, err)
	}
	if err != nil {
		return err
	}
	side, plays := p.sideIn(t)
	if !plays || p.seen[t.ID] || t.IsPuzzle() {
		return nil
	}
	p.seen[t.ID] = true
	g := &insight.Game{
		File: filepath.Base(path), Began: t.Began, Source: t.Spec.Origin.Source, Opponent: t.Spec.Origin.Names[side.Other()],
		IsMatch: t.IsMatch(), Rounds: insight.Alone(t.Result),
	}
	if g.IsMatch {
		g.Rounds = insight.RoundsOf(t.Rounds, t.RoundNumbers(), side)
	}
	p.games = append(p.games, g)
	p.replays[g] = playedBy{t.Replay, side}
	return nil
}

// sideIn returns the player's side. A game that was played here names nobody, and counts as theirs if they played it unaided.
func (p *playersGames) sideIn(t *replay.Timeline) (side versus.Side, plays bool) {
	if t.Unranked != replay.Imported {
		return versus.First, t.Unranked == ""
	}
	for side, name := range t.Spec.Origin.Names {
		if name != "" && strings.EqualFold(name, strings.TrimSpace(p.player)) {
			return versus.Side(side), true
		}
		p.names[name] = true
	}
	return versus.First, false
}

// reviewed returns the matches, newest first, or the lone games if there is no match. The two share no scale.
func (p *playersGames) reviewed() ([]*insight.Game, error) {
	games := slices.DeleteFunc(slices.Clone(p.games), func(g *insight.Game) bool { return !g.IsMatch })
	if len(games) == 0 {
		games = p.games
	}
	if len(games) == 0 {
		return nil, p.nobody()
	}
	slices.SortStableFunc(games, func(a, b *insight.Game) int { return b.Began.Compare(a.Began) })
	var done atomic.Int64
	defer showProgress(os.Stderr, func() string { return fmt.Sprintf("Reviewed %d of %d games", done.Load(), len(games)) })()
	for _, g := range games {
		findings, err := p.replays[g].findings()
		if err != nil {
			return nil, inFile(g.File, err)
		}
		g.Findings = findings
		done.Add(1)
	}
	return games, nil
}

func (p playedBy) findings() (*insight.Findings, error) {
	t, err := p.Open()
	if err != nil {
		return nil, err
	}
	if p.side == versus.Second {
		t = t.FromSecond()
	}
	review, err := coach.Of(context.Background(), t, runtime.NumCPU())
	if err != nil {
		return nil, err
	}
	return insight.FindingsOf(review), nil
}

// nobody says that the player is in no file, and who is.
func (p *playersGames) nobody() error {
	const mostNamed = 20
	delete(p.names, "")
	names := slices.Sorted(maps.Keys(p.names))
	if len(names) == 0 {
		return fmt.Errorf("there is no game of %q, and none that names a player", p.player)
	}
	return fmt.Errorf("there is no game of %q; among the players are %s", p.player, strings.Join(names[:min(len(names), mostNamed)], ", "))
}
