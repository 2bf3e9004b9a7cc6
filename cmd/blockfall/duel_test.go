package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"blockfall/game/fall"
	"blockfall/internal/ai/bot"
	"blockfall/internal/ai/tbp"
	"blockfall/internal/match/arena"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/replay"
)

// standInFlag has the test binary play the part of another bot.
const standInFlag = "-stand-in"

func standIn(kind, pidFile string) {
	if err := os.WriteFile(pidFile, []byte(strconv.Itoa(os.Getpid())), 0o600); err != nil {
		panic(err)
	}
	if kind == "strict" {
		strictBot(pidFile)
		return
	}
	fmt.Println(`{"type":"info","name":"Stand-in\u001b[2J"}`)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		asked := strings.Contains(lines.Text(), `"suggest"`)
		switch {
		case strings.Contains(lines.Text(), `"randomizer"`) && kind == "parrot":
			fmt.Fprintln(os.Stderr, strings.Contains(lines.Text(), `"randomizer":"uniform"`))
			os.Exit(3)
		case strings.Contains(lines.Text(), `"rules"`) && kind == "refuse":
			fmt.Println(`{"type":"error","reason":"unsupported_rules"}`)
		case strings.Contains(lines.Text(), `"rules"`):
			fmt.Println(`{"type":"ready"}`)
		case asked:
			misbehave(kind)
		}
	}
}

func misbehave(kind string) {
	switch kind {
	case "crash":
		fmt.Fprintln(os.Stderr, "out of memory")
		os.Exit(3)
	case "hang":
		time.Sleep(time.Hour)
	case "illegal":
		fmt.Println(`{"type":"suggestion","moves":[{"location":{"type":"T","orientation":"north","x":4,"y":9}},7]}`)
	case "empty":
		fmt.Println(`{"type":"suggestion","moves":[]}`)
	default:
		for {
			fmt.Print(map[string]string{"chatter": "thinking\n", "endless": "xxxxxxxxxxxxxxxx", "babble": `{"type":"ready"}` + "\n"}[kind])
		}
	}
}

// strictBot needs what Cold Clear 2 does, and has nothing to say until it has had
// time. Like MisaMino, it labels spins wrongly and names places that it cannot reach.
func strictBot(pidFile string) {
	in, toBot := io.Pipe()
	fromBot, out := io.Pipe()
	go func() {
		_ = tbp.Serve(in, out, os.Stderr, "", fall.Modern(), bot.Skill{Effort: bot.Effort{Nodes: 300, Depth: 2}})
	}()
	answers := bufio.NewReader(fromBot)
	relay := func() {
		line, _ := answers.ReadString('\n')
		line = strings.Replace(line, `"moves":[`, `"moves":[{"location":{"type":"T","orientation":"north","x":4,"y":30}},`, 1)
		fmt.Print(strings.ReplaceAll(line, `"spin":"none"`, `"spin":"full"`))
	}
	relay()
	for lines, told := bufio.NewScanner(os.Stdin), time.Now(); lines.Scan(); {
		var m struct {
			Type       string
			Board      [][10]*string
			Queue      []string
			Randomizer json.RawMessage
		}
		err := json.Unmarshal(lines.Bytes(), &m)
		sevenBag := strings.HasPrefix(string(m.Randomizer), `{"type":"seven_bag","bag_state":["`)
		switch {
		case err != nil, m.Type == "start" && (len(m.Board) != 40 || len(m.Queue) != 6 || !sevenBag):
			os.Exit(1)
		case m.Type == "quit":
			_ = os.WriteFile(pidFile+".quit", nil, 0o600)
			return
		case m.Type == "suggest" && time.Since(told) < 3*time.Millisecond:
			fmt.Println(`{"type":"suggestion","moves":[]}`)
			continue
		}
		told = time.Now()
		_, _ = fmt.Fprintln(toBot, lines.Text())
		if m.Type == "rules" || m.Type == "suggest" {
			relay()
		}
	}
}

func duelAgainst(t *testing.T, command string, flags ...string) (result duelJSON, progress string) {
	t.Helper()
	got := headless(t, append([]string{"bot", "duel", "--json", "--games", "1", "--seed", "1", "--against", command}, flags...)...)
	if err := json.Unmarshal([]byte(got.out), &result); err != nil || got.status != 0 {
		t.Fatalf("%+v: %v", got, err)
	}
	return result, got.complaint
}

func standInCommand(t *testing.T, kind string) (command, pidFile string) {
	t.Helper()
	pidFile = filepath.Join(t.TempDir(), "the pid")
	return fmt.Sprintf(`"%s" %s %s "%s"`, os.Args[0], standInFlag, kind, pidFile), pidFile
}

func TestADuelWithOurOwnBotIsSavedAndVerifies(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "games")
	got, progress := duelAgainst(t, binary()+" bot tbp", "--strength", "2", "--out", dir)
	if got != (duelJSON{Losses: 1, Opponent: "Blockfall"}) || !strings.Contains(progress, "Game 1 of 1") {
		t.Errorf("got %+v and %s", got, progress)
	}
	if v := verified(t, filepath.Join(dir, "game-001.bfr")); !v.ToppedOut || v.Mode != "versus" || v.Pieces < 10 {
		t.Errorf("got %+v", v)
	}
}

func TestDuelsThatShareAFolderKeepEveryGame(t *testing.T) {
	t.Parallel()
	dir, spec := t.TempDir(), mode.Versus.Default()
	command, _ := standInCommand(t, "crash")
	duelAgainst(t, command, "--out", dir, "--seed", "1")
	atOnce, err := openGameFolder(dir)
	if err != nil {
		t.Fatal(err)
	}
	duelAgainst(t, command, "--out", dir, "--seed", "2", "--games", "2")
	if err := atOnce.add(arena.Record(spec, 4).Replay(replay.NewLabel(spec, time.Now(), replay.ByBot))); err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "*"))
	var got []string
	for _, path := range paths {
		played, err := openReplay(path)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprint(filepath.Base(path)+" ", played.Seed()))
	}
	if !slices.Equal(got, []string{"game-001.bfr 1", "game-002.bfr 2", "game-003.bfr 3", "game-004.bfr 4"}) {
		t.Errorf("got %q", got)
	}
}

func TestAProgramIsGreetedWithTheRandomizerOfTheRules(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "random.toml")
	if err := os.WriteFile(file, []byte("[pieces]\norder = \"random\"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for rules, uniform := range map[string]string{file: `saying "true"`, "league": `saying "false"`} {
		command, _ := standInCommand(t, "parrot")
		if _, progress := duelAgainst(t, command, "--rules", rules); !strings.Contains(progress, uniform) {
			t.Errorf("%s: got %s", rules, progress)
		}
	}
}

func TestAStrictBotPlaysAWholeGameAndIsToldToQuit(t *testing.T) {
	t.Parallel()
	command, pidFile := standInCommand(t, "strict")
	got, progress := duelAgainst(t, command, "--strength", "10")
	if _, err := os.Stat(pidFile + ".quit"); got.Wins != 1 || got.Forfeits != 0 || err != nil || strings.Contains(progress, "to 0:") {
		t.Errorf("got %+v, %v and %s", got, err, progress)
	}
}

func TestAProgramThatMisbehavesForfeitsAndIsEnded(t *testing.T) {
	t.Parallel()
	for kind, cause := range map[string]string{
		"crash": `ended (exit status 3), saying "out of memory"`, "hang": "no suggestion came in 5s", "refuse": "unsupported_rules",
		"illegal": "no legal move", "empty": "no legal move", "chatter": "floods", "endless": "longer than 1 MB", "babble": "floods",
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			command, pidFile := standInCommand(t, kind)
			got, progress := duelAgainst(t, command, "--strength", "3")
			if got.Wins != 1 || got.Forfeits != 1 || !strings.Contains(progress, cause) || strings.Contains(progress, "\x1b") {
				t.Errorf("got %+v and %q", got, progress)
			}
			written, _ := os.ReadFile(pidFile)
			pid, _ := strconv.Atoi(string(written))
			if process, err := os.FindProcess(pid); pid == 0 || err == nil && process.Signal(syscall.Signal(0)) == nil {
				t.Errorf("process %d is still there", pid)
			}
		})
	}
	got := headless(t, "bot", "duel", "--against", "no-such-bot")
	if got.status != exitFailure || !strings.Contains(got.complaint, "cannot be started") {
		t.Errorf("got %+v", got)
	}
}
