import "./course.css";
import "./lesson.css";

export { Course } from "./Course.tsx";
export { EarlierAnswers } from "./EarlierAnswers.tsx";
export { LessonOffer } from "./LessonOffer.tsx";
export { LessonPane } from "./LessonPane.tsx";
