#include "sound/score.h"

const part EFFECT_SCORES[SOUND_COUNT] = {
    [SOUND_JUMP] = {"d4", WAVE_PULSE, 0.14, 0.4, 0.1, 7},
    [SOUND_LAND] = {"a2", WAVE_TRIANGLE, 0.07, 0.7, 0.04, -8},
    [SOUND_SLIDE] = {"c6", WAVE_NOISE, 0.25, 0.25, 0.14, -3},
    [SOUND_SHOOT] = {"e6", WAVE_PULSE, 0.09, 0.3, 0.06, -14},
    [SOUND_CHARGED] = {"g5 d6 g6", WAVE_TRIANGLE, 0.05, 0.5, 0.1, 0},
    [SOUND_BLAST] = {"a5", WAVE_SQUARE, 0.3, 0.45, 0.16, -8},
    [SOUND_HIT] = {"g5", WAVE_NOISE, 0.08, 0.5, 0.05, -9},
    [SOUND_DEFLECT] = {"a6 e7", WAVE_TRIANGLE, 0.04, 0.45, 0.05, 0},
    [SOUND_EXPLODE] = {"c5", WAVE_NOISE, 0.4, 0.7, 0.14, -5},
    [SOUND_ENEMY_SHOT] = {"a4", WAVE_SQUARE, 0.12, 0.22, 0.08, -6},
    [SOUND_HURT] = {"f4 c4 G3", WAVE_SQUARE, 0.06, 0.5, 0.1, -5},
    [SOUND_DEFEAT] = {"e5 c5 a4 f4 d4 a3 - -", WAVE_PULSE, 0.07, 0.5, 0.15, -2},
    [SOUND_COIN] = {"g5 d6 g6 -", WAVE_PULSE, 0.045, 0.3, 0.09, 0},
    [SOUND_TREASURE] = {"d5 F5 a5 d6 F6 a6 - -", WAVE_PULSE, 0.055, 0.35, 0.14, 0},
    [SOUND_LOCK] = {"a5 . a6", WAVE_SQUARE, 0.025, 0.22, 0.06, 0},
    [SOUND_SWITCH] = {"c4 g4 e5 -", WAVE_SQUARE, 0.05, 0.35, 0.09, 0},
    [SOUND_RUMBLE] = {"c3", WAVE_NOISE, 0.5, 0.6, 0.22, -1},
    [SOUND_CHECKPOINT] = {"c5 g5 e5 c6 - -", WAVE_TRIANGLE, 0.08, 0.7, 0.2, 0},
    [SOUND_WIN] = {"g4 c5 e5 g5 - e5 a5 - f5 b5 - g5 c6 - - - -", WAVE_SQUARE, 0.085, 0.4, 0.35, 0},
    [SOUND_MENU] = {"e6", WAVE_TRIANGLE, 0.04, 0.4, 0.03, 0},
};

// Each tune is a melody, broken chords, a bass and drums. Every part loops by itself.
const part TUNE_SCORES[TUNE_NONE][PARTS_PER_TUNE] = {
    [TUNE_BRIGHT] = {{"e5 - g5 e5 c5 - d5 e5 | d5 - b4 g4 - . b4 d5 | c5 - e5 a5 - g5 e5 c5 | f5 - e5 d5 c5 - a4 . |"
                      "e5 - g5 c6 - b5 g5 e5 | d5 g5 - a5 b5 - g5 . | a5 - f5 a5 g5 - d5 b4 | c5 - - - . . g4 b4 |"
                      "c5 . c5 d5 e5 - g5 - | b5 - a5 g5 d5 - . . | a4 . a4 b4 c5 - e5 - | a5 - g5 f5 c5 - . . |"
                      "g5 e5 c5 e5 g5 - c6 - | b5 g5 d5 g5 b5 - d6 - | c6 - a5 f5 d5 f5 b5 - | c6 - - - . . . .",
                      WAVE_SQUARE, 0.21, 0.24, 0.4, 0},
                     {"c4 e4 g4 e4 c4 e4 g4 e4 | b3 d4 g4 d4 b3 d4 g4 d4 | c4 e4 a4 e4 c4 e4 a4 e4 |"
                      "c4 f4 a4 f4 c4 f4 a4 f4 | c4 e4 g4 e4 c4 e4 g4 e4 | b3 d4 g4 d4 b3 d4 g4 d4 |"
                      "c4 f4 a4 f4 b3 d4 g4 d4 | c4 e4 g4 e4 c4 e4 g4 e4",
                      WAVE_PULSE, 0.21, 0.11, 0.12, 0},
                     {"c3 g2 c3 g2 | g2 d3 g2 b2 | a2 e3 a2 g2 | f2 c3 f2 g2 |"
                      "c3 g2 c3 e3 | g2 d3 g2 d3 | f2 a2 g2 b2 | c3 g2 c3 .",
                      WAVE_TRIANGLE, 0.42, 0.5, 0.35, 0},
                     {"c3 c8 c6 c8 c3 c3 c6 c8", WAVE_NOISE, 0.21, 0.17, 0.035, -6}},
    [TUNE_DRIVING] = {{"e5 . e5 g5 - e5 d5 b4 | e5 - - . b4 d5 e5 F5 | g5 . g5 a5 - g5 e5 c5 | F5 - - d5 a4 - . . |"
                       "e5 . e5 g5 - a5 b5 - | d6 - b5 a5 b5 - . . | c6 - b5 a5 g5 - e5 g5 | F5 - D5 - b4 - . .",
                       WAVE_PULSE, 0.18, 0.28, 0.35, 0},
                      {". b3 . b3 . g4 . e4 | . b3 . b3 . g4 . e4 | . c4 . c4 . g4 . e4 | . d4 . d4 . a4 . F4 |"
                       ". b3 . b3 . g4 . e4 | . b3 . b3 . g4 . d4 | . c4 . c4 . g4 . e4 | . b3 . b3 . F4 . D4",
                       WAVE_SQUARE, 0.18, 0.12, 0.1, 0},
                      {"e2 e2 e3 e2 e2 e3 d3 b2 | e2 e2 e3 e2 e2 e3 d3 b2 | c2 c2 c3 c2 c2 c3 b2 g2 |"
                       "d2 d2 d3 d2 d2 d3 a2 F2 | e2 e2 e3 e2 e2 e3 d3 b2 | g2 g2 g3 g2 g2 g3 d3 b2 |"
                       "c2 c2 c3 c2 c2 c3 b2 g2 | b2 b2 F2 b2 b2 a2 g2 F2",
                       WAVE_TRIANGLE, 0.18, 0.55, 0.16, 0},
                      {"c3 c8 c6 c3 c3 c8 c6 c6", WAVE_NOISE, 0.18, 0.22, 0.04, -6}},
    [TUNE_CALM] = {{"a5 - - f5 e5 d5 | f5 - - - d5 f5 | c6 - - a5 g5 f5 | g5 - - - . . |"
                    "a5 - d6 - c6 a5 | A5 - - a5 g5 f5 | g5 - A5 - a5 g5 | e5 - C5 - . . |"
                    "d5 - f5 - a5 - | d6 - - - c6 A5 | a5 - - c6 a5 f5 | e5 - g5 - . . |"
                    "f5 - e5 - d5 - | d5 - f5 - A5 - | A5 - g5 - d5 - | e5 - - - . .",
                    WAVE_TRIANGLE, 0.26, 0.45, 0.8, 0},
                   {"d4 a4 d5 f4 a4 d5 | A3 f4 A4 d4 f4 A4 | c4 f4 a4 c5 a4 f4 | c4 g4 c5 e4 g4 c5 |"
                    "d4 a4 d5 f4 a4 d5 | A3 f4 A4 d4 f4 A4 | A3 d4 g4 A4 g4 d4 | a3 e4 a4 C4 e4 a4",
                    WAVE_PULSE, 0.26, 0.11, 0.2, 0},
                   {"d3 a2 | A2 f2 | f2 c3 | c3 g2 | d3 a2 | A2 f2 | g2 A2 | a2 e2", WAVE_TRIANGLE, 0.78, 0.5, 0.7, 0},
                   {"c3 . c8 . c8 c8", WAVE_NOISE, 0.26, 0.09, 0.03, -4}},
    [TUNE_GRIM] = {{"c5 - D5 - g5 - F5 g5 | D5 - c5 - . g4 c5 D5 | G5 - g5 f5 D5 - c5 D5 | d5 - b4 - g4 - . . |"
                    "c6 - g5 - D5 f5 g5 - | C6 - G5 - f5 g5 G5 - | c6 A5 G5 g5 f5 D5 d5 c5 | b4 d5 f5 G5 g5 - . .",
                    WAVE_SQUARE, 0.16, 0.25, 0.3, 0},
                   {"c4 g4 c5 g4 | c4 g4 c5 g4 | c4 G4 c5 G4 | b3 g4 b4 g4 |"
                    "c4 g4 c5 g4 | C4 G4 C5 G4 | c4 G4 c5 G4 | b3 g4 b4 g4",
                    WAVE_PULSE, 0.32, 0.13, 0.2, 0},
                   {"c2 c3 c2 c3 c2 c3 A2 g2 | c2 c3 c2 c3 c2 c3 A2 g2 | G2 G3 G2 G3 G2 G3 D3 c3 |"
                    "g2 g3 g2 g3 g2 f3 d3 b2 | c2 c3 c2 c3 c2 c3 A2 g2 | C2 C3 C2 C3 C2 C3 G2 f2 |"
                    "f2 f3 f2 f3 G2 G3 G2 G3 | g2 g3 g2 g3 g2 f3 d3 b2",
                    WAVE_TRIANGLE, 0.16, 0.55, 0.15, 0},
                   {"c3 c3 c6 c8 c3 c8 c6 c3", WAVE_NOISE, 0.16, 0.24, 0.04, -6}},
};
