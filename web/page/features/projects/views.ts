export { ProjectList } from "./ProjectList.tsx";
export { VersionList } from "./VersionList.tsx";
