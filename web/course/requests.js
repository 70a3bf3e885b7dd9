// The course's routes, called with the token from the visitor's link.
/** @import {Course, Overview, Standing, Student} from "./types.js" */
import { headersFor, send } from "../backend/http.js";

const TOKEN_KEY = "underboss-course-token";
const TIMEOUT_MS = 60_000;

/** The tab remembers the token, so that links between our pages work without it. It is not kept for
 * longer, since the computer may be a shared one. */
function findToken() {
  const linked = /^#(\w+)/.exec(location.hash)?.[1];
  try {
    if (linked) sessionStorage.setItem(TOKEN_KEY, linked);
    return linked ?? sessionStorage.getItem(TOKEN_KEY) ?? "";
  } catch {
    return linked ?? "";
  }
}

export const token = findToken();

/** The student whose page the teacher is looking at, if any. */
export const viewedStudent = new URLSearchParams(location.search).get("student");

/** @param {Record<string, string | number>} values */
function query(values = {}) {
  const all = { ...values, ...(viewedStudent && { student: viewedStudent }) };
  const text = new URLSearchParams(Object.entries(all).map(([key, value]) => [key, `${value}`]));
  return text.size > 0 ? `?${text}` : "";
}

/** @template T @param {string} path @param {(response: Response) => Promise<T>} read */
function get(path, read) {
  const init = { headers: headersFor(token), signal: AbortSignal.timeout(TIMEOUT_MS) };
  return send(`api/course${path}`, init, read);
}

/** @param {string} path @param {string} type @param {Blob | string} body
 * @returns {Promise<{version: number}>} */
function post(path, type, body) {
  const headers = headersFor(token);
  headers.set("Content-Type", type);
  return send(`api/course${path}`, { method: "POST", headers, body }, asJson);
}

/** @param {Response} response */
const asJson = (response) => response.json();
/** @param {Response} response */
const asText = (response) => response.text();
/** @param {Response} response */
const asBlob = (response) => response.blob();

/** @returns {Promise<Course>} */
export const getCourse = () => get("", asJson);

/** @returns {Promise<Student>} */
export const getStudent = () => get(`/me${query()}`, asJson);

/** @returns {Promise<{standings: Standing[]}>} */
export const getLadder = () => get("/ladder", asJson);

/** @returns {Promise<Overview>} */
export const getOverview = () => get("/overview", asJson);

export const getGradebook = () => get("/grades", asBlob);

/** @param {number} version */
export const getFile = (version) => get(`/versions/${version}/file${query()}`, asBlob);

/** @param {number} version */
export const getGamesPage = (version) => get(`/versions/${version}/games${query()}`, asText);

/** @param {string} file */
export const getStarter = (file) => send(`starters/${file}`, {}, asText);

/** @param {File} file */
export const upload = (file) =>
  post(`/versions${query({ file: file.name })}`, "application/octet-stream", file);

/** @param {number} version */
export const makeActive = (version) =>
  post(`/versions/${version}/active`, "application/json", "{}");

/** @param {number} version */
export const gamesAddress = (version) => `games${query({ version })}#${token}`;

/** @param {number} id */
export const studentAddress = (id) => `?student=${id}#${token}`;
