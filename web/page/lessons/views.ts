import "./course.css";
import "./lesson.css";

export { Course } from "./Course.tsx";
export { ExerciseDialog } from "./ExerciseDialog.tsx";
export { LessonPane } from "./LessonPane.tsx";
