// The entry point of a course's page. The link's token decides whose page it is.
import { showDeadEnd } from "./live.js";
import { getCourse, token, viewedStudent } from "./requests.js";
import { showStudent } from "./student.js";
import { showTeacher } from "./teacher.js";

// Pasting another link into this tab changes only the part after the #, which loads nothing.
addEventListener("hashchange", () => location.reload());

try {
  if (!token) throw new Error("Open the private link that your teacher gave you");
  const course = await getCourse();
  (course.is_teacher && !viewedStudent ? showTeacher : showStudent)(course);
} catch (error) {
  showDeadEnd(error);
}
