"""The tables of the games database, version by version. docs/files.md explains most columns."""

MIGRATIONS = [
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL, level TEXT NOT NULL, number INTEGER, board TEXT NOT NULL,
        moves TEXT NOT NULL, redo TEXT NOT NULL, practice_moves TEXT, practice_redo TEXT,
        restarted_from INTEGER NOT NULL,
        started REAL, ended REAL, outcome TEXT NOT NULL, seconds REAL NOT NULL,
        hints INTEGER NOT NULL, undos INTEGER NOT NULL, repeat INTEGER NOT NULL,
        cards_left INTEGER NOT NULL, score INTEGER NOT NULL,
        winnable INTEGER, best_score INTEGER, day TEXT, ranked INTEGER NOT NULL
    );
    CREATE INDEX games_by_start ON games (started);
    CREATE INDEX games_by_board ON games (board);
    CREATE INDEX games_unappraised ON games (ended) WHERE ended IS NOT NULL AND winnable IS NULL;
    -- Holds all that the statistics read, in the order that streaks need.
    CREATE INDEX games_for_statistics ON games (
        ended, game, level, hints, undos, repeat, cards_left, score, winnable, best_score, started
    );
    CREATE INDEX games_won ON games (seconds, game, level, outcome) WHERE outcome = 'won';
    CREATE INDEX games_ranked ON games (day) WHERE ranked;
    CREATE TABLE deliveries (
        id TEXT NOT NULL, server TEXT NOT NULL, state TEXT NOT NULL, refusal TEXT NOT NULL,
        PRIMARY KEY (id, server)
    );
    CREATE TABLE slots (slot TEXT PRIMARY KEY, id TEXT NOT NULL);
    CREATE TABLE met (
        turn INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL, level TEXT NOT NULL, base INTEGER NOT NULL,
        UNIQUE (game, level, base)
    );
    """,
    """
    ALTER TABLE games ADD origin TEXT NOT NULL DEFAULT 'numbered';
    ALTER TABLE games ADD wraps INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE games ADD edition INTEGER;
    ALTER TABLE games ADD rating INTEGER;
    ALTER TABLE games ADD theme TEXT;
    ALTER TABLE games ADD detours TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD fewest_left INTEGER;
    ALTER TABLE games ADD paused INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD appraised INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD fatal INTEGER;
    ALTER TABLE games ADD fatal_moves TEXT;
    ALTER TABLE games ADD fatal_left INTEGER;
    ALTER TABLE games ADD reason TEXT;
    DROP INDEX games_unappraised;
    DROP INDEX games_for_statistics;
    DROP INDEX games_won;
    UPDATE games SET
        origin = CASE WHEN level IN ('daily', 'imported') THEN level ELSE 'numbered' END,
        wraps = game != 'golf',
        edition = CASE WHEN level NOT IN ('daily', 'imported') THEN 1 END,
        -- Version 1 knows of no further point than the end of the moves that Redo would make.
        fewest_left = CASE WHEN started IS NOT NULL THEN
            cards_left - length(replace(replace(redo, 'draw', ''), ' ', '')) / 2 END,
        appraised = winnable IS NOT NULL AND NOT (winnable AND outcome = 'lost');
    CREATE INDEX games_unappraised ON games (ended)
        WHERE ended IS NOT NULL AND NOT appraised AND origin != 'puzzle';
    -- These three hold all that the statistics and the achievements read.
    CREATE INDEX games_by_level ON games (
        game, level, ended, repeat, winnable, cards_left, fewest_left, hints, undos,
        score, best_score
    ) WHERE ended IS NOT NULL;
    CREATE INDEX games_by_time ON games (game, level, seconds, outcome) WHERE outcome = 'won';
    CREATE INDEX games_won ON games (ended, level, repeat, hints, undos, seconds, outcome)
        WHERE outcome = 'won';
    CREATE INDEX games_perfect ON games (ended) WHERE score = best_score;
    CREATE INDEX games_puzzles ON games (started) WHERE origin = 'puzzle';
    CREATE INDEX games_with_mistakes ON games (ended) WHERE fatal IS NOT NULL;
    CREATE TABLE saves (count INTEGER NOT NULL);
    INSERT INTO saves VALUES (0);
    CREATE TABLE dailies_tried (game TEXT NOT NULL, day TEXT NOT NULL, PRIMARY KEY (game, day));
    INSERT INTO dailies_tried SELECT DISTINCT game, day FROM games WHERE ranked;
    CREATE TABLE bases_met (
        turn INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL, level TEXT NOT NULL, edition INTEGER NOT NULL, base INTEGER NOT NULL,
        UNIQUE (game, level, edition, base)
    );
    INSERT INTO bases_met SELECT turn, game, level, 1, base FROM met;
    DROP TABLE met;
    """,
    """
    ALTER TABLE games ADD variant TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD skipped INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD dead_end_seconds REAL;
    ALTER TABLE games ADD mark TEXT;
    ALTER TABLE games ADD marked_lines TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD challenge TEXT;
    ALTER TABLE games ADD points_lost REAL;
    DROP INDEX games_by_level;
    DROP INDEX games_by_time;
    DROP TABLE saves;
    UPDATE games SET variant = 'wrap' WHERE wraps AND instr(board, 'Wrap: yes');
    UPDATE games SET skipped = repeat, repeat = FALSE WHERE origin = 'puzzle';
    ALTER TABLE games DROP wraps;
    CREATE INDEX games_by_level ON games (
        game, level, ended, variant, repeat, winnable, outcome, fewest_left, hints, undos,
        score, best_score, points_lost
    ) WHERE ended IS NOT NULL;
    CREATE INDEX games_by_time ON games (game, level, seconds, variant, hints, outcome)
        WHERE outcome = 'won';
    """,
    """
    ALTER TABLE games ADD longest_run INTEGER;
    ALTER TABLE games ADD accuracy REAL;
    ALTER TABLE games ADD mistakes TEXT;
    DROP INDEX games_by_level;
    DROP INDEX games_perfect;
    UPDATE games SET detours = trim(
        detours || ',' || iif(marked_lines = '', mark, marked_lines), ','
    ) WHERE mark != '' OR marked_lines != '';
    ALTER TABLE games DROP mark;
    ALTER TABLE games DROP marked_lines;
    UPDATE games SET longest_run = (
        SELECT max(length(replace(value, ' ', ''))) / 2
        FROM json_each('[' || replace(json_quote(CAST(moves AS TEXT)), 'draw', '","') || ']')
    ) WHERE game IN ('golf', 'tri-peaks');
    UPDATE games SET mistakes = fatal || ':' || reason WHERE fatal IS NOT NULL;
    -- The latest games are looked at again, for their accuracy and their other mistakes.
    UPDATE games SET appraised = FALSE WHERE id IN (
        SELECT id FROM games WHERE origin != 'puzzle' ORDER BY started DESC LIMIT 200
    );
    CREATE INDEX games_by_level ON games (
        game, level, ended, variant, repeat, winnable, outcome, fewest_left, cards_left, ranked,
        hints, undos, score, best_score, seconds, longest_run
    ) WHERE ended IS NOT NULL;
    CREATE INDEX games_by_end ON games (
        ended, game, level, variant, repeat, winnable, outcome, fewest_left, cards_left, ranked,
        hints, undos, score, best_score, accuracy, points_lost
    ) WHERE ended IS NOT NULL;
    """,
]
"""Entry `n` takes a database from version `n` to the next. A released entry never changes."""

NEWEST_CHECKSUM = 0x5FF4A760
"""Of the tables that all of them make. A file that has it need not be compared with a fresh one."""
