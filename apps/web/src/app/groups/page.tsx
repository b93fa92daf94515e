export { GroupsPage as default } from '../../groups/groups-page';
