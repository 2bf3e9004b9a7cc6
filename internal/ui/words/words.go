// Package words is the message catalogue: all the text that players see. Each
// field is a key of the files in assets/lang, so the compiler checks its uses.
package words

import (
	"golang.org/x/text/language"

	"blockfall/internal/ai/rival"
	"blockfall/internal/learn/coach"
)

// Words is the catalogue in one language. A text with % verbs is a format for
// fmt.Sprintf.
type Words struct {
	tag    language.Tag
	script language.Script
	forms  map[string]forms // by the sentence that they are forms of

	// Modes is keyed by mode name.
	Modes map[string]Mode
	// Rulesets is keyed by the name of one that comes with the game.
	Rulesets map[string]Topic

	Punctuation struct{ Stop, Comma, Quoted string }

	Menu struct {
		Guide, Play, Continue, NewGame, Settings, Quit, Variant, SavedOn, SavedUnranked string
		GuideShort, GuideAbout, DrillsAbout, TakenOver, TakenOverAbout, Open, QuitTitle string
		QuitText, QuitAnyway, Stay, StayAdvice                                          string
		Sections                                                                        [5]string
		SavedAt                                                                         string
		SavedScore                                                                      string
		Rules                                                                           string
	}
	Ranks struct {
		Title, Empty, Unranked string
	}
	Play struct {
		Paused, Resume, Restart, RestartAgain, SaveAndLeave, HoldToRestart string
		GameOver, Finished, Finish, Continue, NamePrompt, SaveName         string
	}
	Bot struct {
		Watch, Strength, HoldFirst string
	}
	// Falling has the words of a falling level. Its maps are keyed by the names of terms.
	Falling struct {
		WithinPieces, WithinSeconds, ToLine, OutOfPieces, Click, RightClick, Point, Here, Drop string

		Counters, Near, Stars, Missed map[string]string
	}
	// FallLevels and DragLevels have each level's title and hint by its ID, and those of the daily games as daily-monday and so on.
	FallLevels map[string]Topic
	DragLevels map[string]Topic

	ClearRun ClearRun
	// Stakes is what a lesson says of the attack and the garbage in play.
	Stakes struct {
		Surge, NoSurge, ComesNext, Comes, Sent, Cancelled string
	}

	Journey Journey
	Ladder  struct {
		Title, PlaysLike, Fair, FairShort, FairHint, YouPlayLike, BelowRanks, AboveRanks string
		Unsettled, Unrated, Chance, Rating, NotRated, Dug, Spar, Leaving                 string
		Beaten                                                                           [rival.Count]string // by the rival's number
		Styles                                                                           map[string]Topic
	}
	Versus struct {
		You, Player, Bot, OurBot, Program, FirstTo, Status, Level                           string
		Winner, Draw, Forfeit, YouWin, YouLose, Wins, TryNext, StayAt, Try                  string
		NoProgram, StandsIn, CannotStart, Forfeits, Crashed, Silent, Flood, Refused, NoMove string
		Won, Result                                                                         string
		Pace, OwnPace, PerSecond                                                            string
	}
	Review struct {
		AsGoodAsAny, PlayIt, KeepT, Tucked, BestLine, SetsUp, Close, Better, BetterHeld, BetterUnheld, Column, Columns string
		Spun, TwoColumns                                                                                               string
		Clears                                                                                                         [4]string
		Title, Accuracy, Reviewing, Piece, PieceOf, Worst, NoSlips, Yours, Suggested                                   string
		TryAgain, ShowLine, NextMove, LineMove, Retry, PlayOn, FindBetter, NoChart                                     string
		Falling, BotsMove, YourTurn, NoPieces, InTheGame, Show, Stop                                                   string
		Opener, PerfectAtOnce                                                                                          string
		Finest, HoldFirst, LineClears, LineSpins, NoSlipsButTime                                                       string
		EndsHigher, Cancels, CancelsMore, Misdrop, Decision, Ungraded, OneThing, OneThingText                          string
		CostsRows, CostsPoints, CostsTime, CostsClears                                                                 string
		AttackAtOnce, Waiting, HardClears, ClearsInARow                                                                string
	}
	// Trophies is the profile page.
	Trophies Trophies
	// Grades is keyed by coach.Grade, and Slips by coach.Slip. A slip's sentence
	// names what it needs in braces.
	Grades map[string]string
	// Habits is what to do about each kind of slip.
	Habits map[string]string
	Slips  map[string]Topic
	Feats  map[string]Topic
	Drills struct {
		Title, Empty, Count, Solved, SolvedLate, Failed, Next, Delete, Done, Ahead string
		From, Hint, Skip, DeleteAgain, HintText, SolvedHinted                      string
	}
	Time struct {
		Title, Faults, Pauses, NoFaults, NoPauses, Pressed, Shorter, Held, OnlyDrop, Hesitated, SlowRepeat string
		Lost, Took                                                                                         string
	}
	Rounds struct {
		Won, Lost, Open, OfAll, WonMark, LostMark, Theirs, WhyYouLost, WhyTheyLost, AtPiece string
		AtBest, AsPlayed, Chance, Heights, Sent, Cancelled, Taken, BackToBack, Combo        string
		Survive, SurviveGoal, Survived, SurvivedText, NotYet                                string
	}
	// Defeats is keyed by coach.Cause.
	Defeats map[coach.Cause]Topic
	Lessons struct{ Drills, Play, Trainer, Keys, Hesitation string }
	// NetworkTroubles is keyed by cause. A text may name the {friend} and the system's own {error}.
	NetworkTroubles map[string]Topic
	Learn           Learn
	Problems        Problems
	Own             Own
	Library         Library
	// Chapters and Course are keyed by lesson.ID, Misses by referee.Fault, Goals by a term's name and Openers by opener.ID.
	Chapters, Misses, Goals map[string]string
	Openers                 map[string]Topic
	Course                  map[string]Lesson
	Challenge               struct {
		Title, PiecesUsed, SecondsUsed, KeysUsed, NextStar, ForStars, Wrong string
		SaveTitle, Name, Goal, NewName, NoMoves, NoAnswer                   string
	}
	Trainer struct {
		Again, Held string
	}
	// Guide is keyed by page, Allowed by notice.Allowed's kind, and Causes by
	// the English that the system or the store gives.
	Guide           map[string]Page
	Allowed, Causes map[string]string
	// Stored is keyed by a file or folder of the data folder, or by "other".
	Stored map[string]string
	Crash  struct {
		Title, Report, Saved, NoReport string
	}
	Callouts struct {
		Single, Double, Triple, Four, MiniSpin, DragCombo  string
		BackToBack, BackToBackShort, Combo, Perfect, Level string
		Spins                                              [7]string
	}
	Settings struct {
		GamePage, ControlsPage, Back, Reset, ResetAgain, Try, StopTrying, TryHelp string
		On, Off, Instant, Millis, Frames, Times, RowTime, Range, WholeNumbers     string
		Keyboard, Gamepad, ControlsHelp, PressKey, PressButton                    string
		Whose                                                                     Option
		Taken, LeftWithout, SeatsPage, DisplayPage, SeatsHelp, SeatAction         string
		GeneralPage                                                               string
		Preset                                                                    Option
		Presets                                                                   [5]string
		FramesAre, OrFrames                                                       string
		ExtrasPage                                                                string
	}
	// Hands is about taking over handling and keys from TETR.IO.
	Hands struct {
		Button, Title, Now, After, Apply, Cancel, Same, Done, NoKey, Scroll string
		OutOfRange, UnknownKey, AlwaysPauses, TooMany, Twice                string
		LeftWithout, UnknownStyle                                           string
	}
	// Options is keyed by the setting's key in the file.
	Options map[string]Option
	// Actions is keyed by action name.
	Actions map[string]string
	Puzzle  struct {
		Undo, Hint, Pause, Cancel, NotRanked        string
		Warning, UndoAnyway, HintAnyway, GoOnAnyway string
		WayOut, LastMove, TwoBack, ThreeBack, GoOn  string
		NoRoom, Streak, Drag, RankStays, NoneFits   string
	}
	// Drag is about drag challenges. Terms, TermsOfAll and Counters are keyed by place.Term.
	Drag struct {
		Terms, TermsOfAll, Counters               map[string]string
		And, Within, MovesLeft, PiecesLeft        string
		NoMoves, NoPieces, NoRoom, OneShort       string
		Reached, NextStar, HintCosts, NoWay       string
		Next, WaveIn, WaterIn, NoCombo, ManyLines string
		AllClear, BlocksLeft, Calm, Sentence      string
	}
	// Unranked and UnrankedWhy are keyed by replay.Unranked.
	Unranked, UnrankedWhy map[string]string
	Viewer                struct {
		Play, Pause, Previous, Next, TakeOver, Copy, Back, Piece               string
		Foreign, Newer, CutShort, Altered, TooLarge, Gone, Unreadable, Opening string
		Pressed                                                                string
	}
	Clip     Clip
	Practice struct {
		Undo, Redo, GravityOn, GravityOff, Queue, Copy, Paste, Page, PaintHelp string
		HoldField, QueueField, QueueHelp, OnlyPieces, TooMany, Deal, Cancel    string
		Solve, Mirror, Garbage, Build, Keep, WrongPattern, NoClear, NoPieces   string
		PartPieces, NoOrder, NoRoom, Kept, NotKept                             string
	}
	Fumen struct {
		Copied, TooHigh, Opened, LongQuiz, NoClipboard, ClipboardFailed string
		None, OldVersion, ShortLink, CutShort, Damaged, TooLarge        string
	}
	Insights Insights
	Progress struct {
		Title, All, Loading, Empty, NoChart, BestSoFar, Games, Played, Position string
		Date, Mode, Result, LinesSoFar, Unfinished, Unreadable                  string
		Watch, Delete, DeleteAgain, DeleteAbout, Back                           string
		NoTrend                                                                 string
		Reviewing, Average, OldMethod                                           string
	}
	Result struct {
		NewBest, Unfinished, Rank, Again, Watch, Menu, Pace, PaceBest, PacePeak, NoPace string
		Details, Summary, WellPlayed, WorkOn, WatchIt, Practise, More, Fewer            string
		Faster, Slower, Whose, ThisGame, FirstGame                                      string
	}
	Medals struct {
		Top, ToBest, NewBest, VsBest, NoneYet, Title, Earned, New string
		Names                                                     [4]string
		At                                                        [4]string
		To                                                        [4]string
		NoneThisTime                                              string
	}
	Race struct {
		Splits, SplitAt, Gap, Ghost, Left, Fault string
		Average, Finished, LikeRank, NextRank    string
	}
	Praise struct{ Spin, Four, Run, Lines, Start, Move, Streak Topic }
	Advice struct {
		Once, Often                                        string
		None                                               Topic
		Room                                               Topic
		Keys, SlowRepeat, FreeKeys, Hesitation, HoldToWall string
	}
	Today struct {
		Title, Run, Daily, Drills, OfAll, NoneDue, Copy string
		CopyDaily, Copied, Shared, SharedFigures        string
		Weekdays                                        [7]string
	}
	Import struct {
		Title, Who, WhoAbout, Skip, Done, Known, Several, TooMany                                                  string
		Troubles, LeftOut, WrongGame, Damaged, Unsupported, Differs, TooLarge, NearLeague                          string
		NearGuideline, StandsIn, Against, PutRight, NoReplays                                                      string
		Folder, Watch, Unwatch, Watched, FromWatched, Unlisted, Up, IsFolder                                       string
		PickReplays, PickSettings, Busy, SoFar, Stop, StopKeeps, HadAlready, NotYours, NoSettings, GoOn, DrillFrom string
	}
	Custom struct {
		Title, NewName, Make, Edit, Copy, Done, Delete, DeleteAgain              string
		Saved, GoalLines, GoalTime, GoalAttack, GoalDug, NoGoal, FourWide, Waves string
		Backfire, Full                                                           string
		Pages                                                                    [4]string
		Name                                                                     Option
	}
	Network struct {
		Sitting, InAll, YouSend, TheySend, Handicap, NoHandicap, HandicapHint, HasCode, Compare, Record string
		Internet, InternetOff, Asking, Reachable, Nearby                                                string
		Emotes                                                                                          [4]string
		Host, Join, JoinAbout, HostTitle, JoinTitle, YouAre, Rename                                     string
		YourCode, Copy, CodeHelp, NoNetwork, Waiting, WaitingHelp, OtherVersionCame                     string
		NotHosting, OtherPort, WantsToPlay, Tag, Accept, Decline, AcceptHint, DeclineHint               string
		TheirCode, JoinHelp, JoinHint, Reach, Connecting, WaitingFor, TagHelp, Friend                   string
		Delay, Holding, LeaveHint, Leave, LeaveAgain, Rematch, AsksAgain, HasLeft                       string
		BackToMatch, Kept                                                                               string
		Copied                                                                                          string
	}
	// Figures are the labels over numbers.
	Figures struct {
		Next, Score, Level, Lines, Time, Pieces, PiecesPerSecond                   string
		Hold, Finesse, LinesLeft, RowsLeft, TimeLeft                               string
		KeysPerPiece, Fours, Spins, LongestCombo, AttackPerMinute, RowsSent        string
		PerfectClears, Dug, Attack                                                 string
		AttackPerPiece, VSScore, AttackLeft, Title, Rounds, Round, Total, WonRound string
	}
	// Hints say what a key does.
	Hints struct {
		Finest                                                                        string
		Move, Rotate, RotateBack, SoftDrop, HardDrop, Pause, Resume, Restart          string
		Choose, Select, Play, Fullscreen, Save, Continue, Menu                        string
		Pick, Place, PutBack, Hint, Cancel, KeepName                                  string
		Hold, Flip, Change, Page, Back, Rebind, Clear, Type, Stop, Letter, AddOrErase string
		Piece, Speed, Jump, Mode, Watch, Delete, Field, Left, Right, PlayPause        string
		Strength, Help, Slip, TakeOver, Review                                        string
		Again, Result, Section, Options, Done                                         string
		StopReview, Import, NotName, Replay, Goal                                     string
		Player, Round                                                                 string
	}
	Notices struct{ Muted, Unmuted, NotSaved, NewerCause, MouseSteers string }
	// FileTroubles is keyed by notice.Trouble. A text names the facts of a notice in braces.
	FileTroubles map[string]string
}

// Mode is the text for one mode.
type Mode struct {
	Title, About string
	Short        string // for its card
	// Variants is keyed by variant name, for a mode with more than one.
	Variants map[string]Topic
}

// Option is the text for a setting.
type Option struct {
	Title, About string
	// Values is keyed by the names that the file has for them.
	Values map[string]string
}

// Topic is a title, and a sentence about it.
type Topic struct {
	Title, About string
}

// Page is a page of How to play: its paragraphs, and a caption for each picture.
type Page struct {
	Title          string
	Text, Captions []string
}

// Lesson is the text for one of the course. About and Hint may name keys in braces, as in {hold}.
type Lesson struct {
	Title, About, Goal, Hint string
}

// Learn is the text of the lessons' and the trainers' pages.
type Learn struct {
	TodaysLesson, OneMore, UnderRoof                                                            string
	Start, Leave, Watch, YourTurn, Demonstration, Board, Hint, Answer                           string
	Solved, WellDone, NextLesson, NextIs, Again, Lesson, LessonIs, FirstLesson                  string
	NewHere, FirstLessonHint, Opener, Openers, OpenersAbout, Learnt, Clear, Clears, ClearsAbout string
	ClearsShort, SolvedShare, Due, FromSetUp, Chance, BuildIt, BagOf, ClearOf, Mirrored         string
	AlsoBuilds, Help, NewBag, NewProblem, Solutions, SolutionOf, Possible, Impossible, Looking  string
	WithHelp, Seconds, BestTime, LastTries, Rate, InARow, Best, FirstBag, QuizRight, QuizWrong  string
	LastPieces, FirstClear, SecondClear, Diagram, Quiz                                          Topic
	Stars, HelpLevels                                                                           [3]string
}
