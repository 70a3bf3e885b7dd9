// What the course's routes answer. docs/course-api.md explains each key.
/** @import {GuideEntry} from "../backend/types.js" */

/**
 * @typedef {object} Course
 * @property {boolean} is_teacher
 * @property {boolean} shows_names
 * @property {number} games
 * @property {{level: string, marks: number}[]} levels
 * @property {{movetime: number, upload_bytes: number}} limits
 * @property {{language: string, file: string}[]} starters
 * @property {string[]} wheels
 * @property {boolean} has_game
 * @property {boolean} has_editor
 * @property {GuideEntry[]} guide
 *
 * @typedef {{elo: number, elo_low: number, elo_high: number, wins: number, losses: number,
 *   settled: boolean}} Rating
 * @typedef {Rating & {rank: number | null, name: string, is_level: boolean, you: boolean}} Standing
 * @typedef {Record<string, {wins: number, games: number, forfeits: number}>} Scores By level.
 *
 * @typedef {object} Version
 * @property {number} version
 * @property {"waiting" | "working" | "broken"} status
 * @property {number | null} queue
 * @property {string} file
 * @property {number} size
 * @property {string} time
 * @property {boolean} late
 * @property {string | null} entry
 * @property {string | null} fault
 * @property {string | null} warning
 * @property {string | null} log
 * @property {Scores} against
 * @property {Rating | null} rating
 *
 * @typedef {object} Deadline
 * @property {string} name
 * @property {string} time
 * @property {number} unix_ms
 * @property {boolean} extended
 * @property {"open" | "grading" | "graded"} status
 * @property {number | null} version
 * @property {number | null} marks
 * @property {Scores} against
 *
 * @typedef {object} Student
 * @property {string} name
 * @property {string} nickname
 * @property {number | null} active
 * @property {Version[]} versions
 * @property {Deadline[]} deadlines
 *
 * @typedef {object} ClassMember
 * @property {number} id
 * @property {string} name
 * @property {string} nickname
 * @property {number | null} active
 * @property {number | null} elo
 * @property {number | null} latest
 * @property {Version["status"] | null} status
 * @property {string | null} time
 * @property {string | null} fault
 * @property {string | null} warning
 * @property {string | null} rebuild_fault
 * @property {string | null} forfeits
 *
 * @typedef {object} Overview
 * @property {boolean} is_playing
 * @property {ClassMember[]} students
 * @property {{games: number, checks: number, unsettled: number,
 *   next: {name: string, version: number}[]}} queue
 * @property {{name: string, time: string, passed: boolean, graded: number,
 *   extensions: {name: string, time: string}[]}[]} deadlines
 * @property {string[]} same_files
 */
export {};
