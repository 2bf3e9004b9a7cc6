package screen

import (
	"blockfall/game"
	"blockfall/game/fall"
	"blockfall/game/versus"
	"blockfall/internal/ai/rival"
	"blockfall/internal/data/session"
	"blockfall/internal/learn/coach"
	"blockfall/internal/learn/drill"
	"blockfall/internal/learn/journey"
	"blockfall/internal/learn/lesson"
	"blockfall/internal/learn/problem"
	"blockfall/internal/learn/trainer"
	"blockfall/internal/match/netplay"
	"blockfall/internal/record/challenge"
	"blockfall/internal/record/fumen"
	"blockfall/internal/record/imports/ttc"
	"blockfall/internal/record/mode"
	"blockfall/internal/record/rank"
	"blockfall/internal/record/replay"
	"blockfall/internal/ui/settings"
)

// Route is where a screen wants to go. One switch in the shell follows it.
type Route interface{ isRoute() }

// Routes that open on top of the screen, so that Back returns to it.
type (
	// Settings opens the settings.
	Settings struct{}
	// ImportSettings shows what TETR.IO's settings would change, and offers to apply them.
	ImportSettings struct{ File *ttc.File }
	// Guide opens How to play on a mode's page.
	Guide struct{ Mode mode.ID }
	// Watch opens a game in the viewer.
	Watch struct {
		Game *replay.Replay
		At   game.Millis
	}
	// WatchFile opens a file of the replays folder in the viewer.
	WatchFile struct{ Name string }
	// WatchRank opens a ranked game in the viewer.
	WatchRank struct{ Rank rank.Rank }
	// View is Watch for a game that has been opened. If it is Alone, it takes the place of every screen.
	View struct {
		Timeline *replay.Timeline
		At       game.Millis
		Alone    bool
	}
	// Review opens a game's review on a move or, given FirstSlip, on what lost a round or else its first mistake.
	Review struct {
		Game  *replay.Replay
		Job   *session.ReviewJob // nil if none has been started
		Index int
		// RivalJob is that of a match's second player, if one has been started.
		RivalJob *session.ReviewJob
	}
	// ReviewFile opens the review of a file of the replays folder, on a move.
	ReviewFile struct {
		Name  string
		Index int
	}
	// Figures opens the figures of a game, or of both sides in each round of a match.
	Figures struct {
		Game   *replay.Replay
		Names  [versus.Sides]string // of the sides that have one of their own
		Totals [versus.Sides]fall.Stats
		Rounds replay.Rounds
	}
	// Try has the player place a piece of a reviewed game again.
	Try struct {
		Review *coach.Review
		Move   *coach.Move
	}
	// Survive has the player live through the end of a lost round, from one of its moves.
	Survive struct {
		Bout *coach.Bout
		From *coach.Move
	}
	// Lesson opens one of the course, on one of its boards.
	Lesson struct {
		Lesson  *lesson.Lesson
		Board   int
		InPlace bool // of the top screen
	}
	// Challenge opens one that someone wrote.
	Challenge struct {
		Challenge *challenge.Challenge
		InPlace   bool // of the top screen
	}
	// SaveChallenge asks for a title and for one of some goals, and then saves and opens that challenge.
	SaveChallenge struct{ Offers []*challenge.Challenge }
	// Level opens one of the Journey, a trial or a day's game.
	Level struct {
		Level   *journey.Level
		InPlace bool // of the top screen
	}
	// Calendar opens the daily games, on today's.
	Calendar struct{}
	// Looks opens the skins and the places that the Journey gives.
	Looks struct{}
	// Problems opens the page of the rated problems.
	Problems struct{}
	// Solve opens rated problems of a theme, or of any, which may begin with a chosen one.
	Solve struct {
		Theme problem.Theme
		First *problem.Problem
	}
	// Race opens a race through problems.
	Race struct{ Race problem.Race }
	// Openers lists the openers to train.
	Openers struct{}
	// Clears lists the kinds of perfect clear to train.
	Clears struct{}
	// ClearRun opens a whole run of perfect clears or, given its number, one of them.
	ClearRun struct{ Number int }
	// Train opens an exercise.
	Train struct {
		Exercise trainer.Exercise
		InPlace  bool // of the top screen
	}
	// AddOpener reads an opener, and asks for its name. If its pages were MadeHere, they have no numbers that the player knows.
	AddOpener struct {
		Pages    []fumen.Page
		MadeHere bool
		Leaving  func() // if it is set, it is called once the pages turn out to be an opener
	}
	// Library lists the player's own positions, and offers to save that of a Practice game.
	Library struct{ From *session.Session }
	// Name asks for the name of what some pictures show. Done takes it, and says where to go.
	Name struct {
		Title, Offered, Note string
		Pictures             []game.Grid
		Done                 func(name string) Route
	}
	// AskToQuit says whether all is stored, and offers to quit.
	AskToQuit struct{}
	// Quiz asks which opener a bag builds.
	Quiz struct{}
	// Pick has the player choose a file or a folder to import.
	Pick struct{ Kind PickKind }
)

// PickKind is what is looked for on the disk.
type PickKind int

// The kinds.
const (
	PickReplays PickKind = iota
	PickSettings
)

// FirstSlip stands for a move's index in a Review.
const FirstSlip = -1

// Routes that take the place of every open screen. Back then leads Home.
type (
	// Home opens the menu.
	Home struct{}
	// Map opens the menu on the Journey's map, at a level.
	Map struct{ Level *journey.Level }
	// Ending shows the end of the Journey, which a road has reached.
	Ending struct{ Road journey.Road }
	// Play begins a game.
	Play struct {
		Start    session.Start
		Strength rival.Number // of the bot, if that plays alone
		// OnTop opens a take-over over the screen that it was taken from, so that leaving it leads back there.
		OnTop bool
	}
	// Resume goes on with a saved game.
	Resume struct{ Save *replay.Replay }
	// Reopen starts Practice on a position of the library.
	Reopen struct{ Position session.Position }
	// TakeOver plays on from the end of a game. Changed is as in session.Start.
	TakeOver struct {
		Game    *replay.Replay
		Changed bool
	}
	// Result shows how a lone game ended.
	Result struct {
		Session         *session.Session
		FaultsTakenBack int // by the trainer
	}
	// MatchResult shows how a match ended. That of a network match opens on top of it, for the sake of a rematch.
	MatchResult struct {
		Session *session.Session
		Names   [versus.Sides]string // of the sides that have one of their own
		Local   versus.Side          // whose point of view it takes
		Failure error                // why a program forfeited, if one did
	}
	// Host waits for a friend on another computer. Open is the port, if that has been opened already.
	Host struct {
		Spec mode.Spec
		Open *netplay.Host
	}
	// Join asks for a friend's code or, given a Host, joins that.
	Join struct{ Host string }
	// RemoteMatch plays against a friend who has been accepted.
	RemoteMatch struct{ Friend *netplay.Friend }
	// Progress lists the stored games, or at first only those that are Imported.
	Progress struct{ Imported bool }
	// Insights shows what the stored games say about the player.
	Insights struct{}
	// EditGame opens the rules of a custom game, or of a new one like it.
	EditGame struct {
		Game   settings.Custom
		AsCopy bool
	}
	// ImportAs answers which player of a dropped match is the player. Nobody leaves the match out.
	ImportAs struct{ Side versus.Side }
	// Drills opens the first of Ahead or, with none, the drill that is due.
	// For Today, it stops once the day's drills are done.
	Drills struct {
		Ahead []drill.Drill
		Today bool
		// OnTop opens only those of Ahead, over the screen that asked for them, and then returns there.
		OnTop bool
	}
	// Message is a page of a few words. Its last choice is also what Back does.
	Message struct {
		Title, Text string
		Receipt     Receipt // follows the text
		Choices     []Choice
		OnMenu      bool // the menu stays under it
	}
)

// Choice is a button of a Message.
type Choice struct {
	Label string
	Route Route
}

// Routes that open no screen.
type (
	// Back closes the screen.
	Back struct{}
	// Quit ends the program once all is stored. If something cannot be, it asks, unless it is to quit Anyway.
	Quit struct{ Anyway bool }
	// Import takes in a file of a folder or, with no File, all its replays. It may then Watch the folder.
	Import struct {
		Folder, File string
		Watch        bool
	}
	// Copy puts a position on the clipboard.
	Copy struct{ Page fumen.Page }
	// CopyText puts a text on the clipboard, and then says that it is Done.
	CopyText struct{ Text, Done string }
	// Paste reads the clipboard. What is there arrives in Env.Pasted or, AsText, in Env.PastedText.
	Paste struct{ AsText bool }
)

func (Pick) isRoute()          {}
func (Import) isRoute()        {}
func (Insights) isRoute()      {}
func (Level) isRoute()         {}
func (Problems) isRoute()      {}
func (Solve) isRoute()         {}
func (Race) isRoute()          {}
func (Calendar) isRoute()      {}
func (Looks) isRoute()         {}
func (Map) isRoute()           {}
func (Ending) isRoute()        {}
func (Settings) isRoute()      {}
func (Guide) isRoute()         {}
func (Watch) isRoute()         {}
func (WatchFile) isRoute()     {}
func (WatchRank) isRoute()     {}
func (View) isRoute()          {}
func (Review) isRoute()        {}
func (ReviewFile) isRoute()    {}
func (Figures) isRoute()       {}
func (EditGame) isRoute()      {}
func (ImportAs) isRoute()      {}
func (Try) isRoute()           {}
func (Survive) isRoute()       {}
func (Lesson) isRoute()        {}
func (Openers) isRoute()       {}
func (ClearRun) isRoute()      {}
func (Clears) isRoute()        {}
func (Train) isRoute()         {}
func (AddOpener) isRoute()     {}
func (Library) isRoute()       {}
func (Name) isRoute()          {}
func (Reopen) isRoute()        {}
func (AskToQuit) isRoute()     {}
func (Challenge) isRoute()     {}
func (SaveChallenge) isRoute() {}
func (Quiz) isRoute()          {}
func (Host) isRoute()          {}
func (Join) isRoute()          {}
func (RemoteMatch) isRoute()   {}
func (Home) isRoute()          {}
func (Play) isRoute()          {}
func (Resume) isRoute()        {}
func (TakeOver) isRoute()      {}
func (Result) isRoute()        {}
func (MatchResult) isRoute()   {}
func (Progress) isRoute()      {}
func (Drills) isRoute()        {}
func (Message) isRoute()       {}
func (Back) isRoute()          {}
func (Quit) isRoute()          {}
func (Copy) isRoute()          {}
func (CopyText) isRoute()      {}
func (Paste) isRoute()         {}

func (ImportSettings) isRoute() {}

// After returns where leaving a game leads: back to the screen that it was taken over from, or else home.
func After(s *session.Session) Route {
	if s.Start.OnTop {
		return Back{}
	}
	return Home{}
}

// CopyOf returns the route that puts the start of a challenge on the clipboard.
func CopyOf(c *challenge.Challenge) Copy {
	return Copy{Page: fumen.PageOf(new(fall.New(c.Setup(fall.DefaultHandling()))))}
}
